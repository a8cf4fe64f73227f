// Gives the app a file of phrases for each language, and the list of those files. An annex, which
// is a part of the app that few people fetch, gets its phrases as a module of its own.
import { createHash } from "node:crypto";
import { resolve } from "node:path";

import type { Plugin } from "vite";

import { format, type Language } from "../src/i18n/message";
import {
  annexesByKey,
  filesOf,
  type Phrases,
  readCatalogue,
  translationsFolder,
} from "./catalogue";

const moduleName = "virtual:languages";
const annexPrefix = "virtual:phrases/";

/** What the page says when nothing more could be fetched. */
const builtInKeys = ["state.crashed", "state.noRules", "action.home"];

function textOf(phrases: Phrases, key: string): string {
  return format(phrases[key] ?? key, {});
}

function describe(tag: string, phrases: Phrases, url: string): Language {
  const builtIn = Object.fromEntries(builtInKeys.map((key) => [key, phrases[key]]));
  return { tag, name: textOf(phrases, "language.name"), url, builtIn };
}

/** The service worker reads the language from this name. */
function fileNameOf(tag: string, source: string): string {
  const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
  return `assets/phrases.${tag}.${hash}.json`;
}

/** Each language with the phrases of `annex` alone, or with those that are in no annex. */
function phrasesOf(annex?: string): [tag: string, phrases: Phrases][] {
  const annexes = annexesByKey();
  return Object.entries(readCatalogue()).map(([tag, phrases]) => {
    const own = Object.entries(phrases).filter(([key]) => annexes.get(key) === annex);
    return [tag, Object.fromEntries(own)];
  });
}

export function translations(): Plugin {
  return {
    name: "translations",
    resolveId: (id) => (id === moduleName || id.startsWith(annexPrefix) ? `\0${id}` : null),

    load(id): string | null {
      if (id.startsWith(`\0${annexPrefix}`)) {
        const annex = id.slice(annexPrefix.length + 1);
        return `export default ${JSON.stringify(Object.fromEntries(phrasesOf(annex)))};`;
      }
      if (id !== `\0${moduleName}`) return null;

      const languages = phrasesOf().map(([tag, phrases]) => {
        for (const file of filesOf(translationsFolder, tag)) this.addWatchFile(resolve(file));

        const source = JSON.stringify(phrases);
        // The development server has no files of its own to serve.
        if (this.environment.mode === "dev") {
          return describe(tag, phrases, `data:application/json,${encodeURIComponent(source)}`);
        }
        const fileName = fileNameOf(tag, source);
        this.emitFile({ type: "asset", fileName, source });
        return describe(tag, phrases, fileName);
      });
      return `export const languages = ${JSON.stringify(languages)};`;
    },

    // Without JavaScript the page cannot choose a language, so it says so in all of them.
    transformIndexHtml(html): string {
      const sentences = Object.entries(readCatalogue()).map(([tag, phrases]) => {
        const text = textOf(phrases, "state.noScript");
        return `<span lang="${tag}">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</span>`;
      });
      return html.replace("<noscript>", (tag) => tag + sentences.join(" "));
    },
  };
}
