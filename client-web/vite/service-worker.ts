// Builds the service worker, with the list of this version's files inside it.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

import { type Plugin, transformWithEsbuild } from "vite";

const entry = "src/service-worker/main.ts";
const unhashedFiles = ["icon.svg", "manifest.webmanifest"];

/**
 * The page itself fetches and keeps the strong network and each numbered part of the puzzles. An
 * annex is of no use offline.
 */
function isFetchedLater(path: string): boolean {
  return /^assets\/(network|\d+|\w+-annex)-/.test(path);
}

export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    enforce: "post",
    async generateBundle(_options, bundle): Promise<void> {
      const assets = Object.keys(bundle).filter((path) => path.startsWith("assets/"));
      const hash = createHash("sha256").update(assets.sort().join());
      for (const path of [entry, "index.html", ...unhashedFiles.map((name) => `public/${name}`)]) {
        hash.update(readFileSync(path));
      }

      const { code } = await transformWithEsbuild(readFileSync(entry, "utf8"), entry, {
        format: "iife",
        minify: true,
        define: {
          VERSION: JSON.stringify(hash.digest("hex").slice(0, 16)),
          FILES: JSON.stringify([
            ...assets.filter((path) => !isFetchedLater(path)),
            ...unhashedFiles,
          ]),
        },
      });
      this.emitFile({ type: "asset", fileName: "service-worker.js", source: code });
    },
  };
}
