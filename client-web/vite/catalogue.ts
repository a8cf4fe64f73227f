// Reads the app's phrases from translations/, checks them against English, and compiles them.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";

import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";

import type { Blank, Message, Plural } from "../src/i18n/message";

export type Phrases = Record<string, Message>;

/** From client-web/, where every build step runs. */
export const translationsFolder = "../translations";

/** Any other language has the English phrase wherever it lacks its own. */
const completeLanguages = ["en", "ms"];

/** Runs `work`, and puts `place` before the message of whatever it throws. */
function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${place}: ${(cause as Error).message}`, { cause });
  }
}

function compilePlural(element: MessageFormatElement, language: string): Plural {
  if (element.type !== TYPE.plural || element.pluralType !== "cardinal" || element.offset) {
    throw new Error("only {blank} and {blank, plural, …} may be used");
  }

  const categories: string[] = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const forms = Object.entries(element.options).map(([form, { value }]) => {
    if (!form.startsWith("=") && !categories.includes(form)) {
      throw new Error(`the language has no plural form "${form}", only ${categories.join(", ")}`);
    }
    return [form, compile(value, language, element.value)] as const;
  });
  return { blank: element.value, language, forms: Object.fromEntries(forms) };
}

/** `counted` is the blank that `#` stands for. */
function compile(elements: MessageFormatElement[], language: string, counted = ""): Message {
  const parts = elements.map((element): Message => {
    if (element.type === TYPE.literal) return element.value;
    if (element.type === TYPE.argument) return { blank: element.value };
    if (element.type === TYPE.pound) return { blank: counted };
    return compilePlural(element, language);
  });
  return parts.length > 1 ? parts : (parts[0] ?? "");
}

export function blanksIn(message: Message = ""): (Blank | Plural)[] {
  if (typeof message === "string") return [];
  if (Array.isArray(message)) return message.flatMap(blanksIn);

  const forms = "forms" in message ? Object.values(message.forms) : [];
  return [message, ...forms.flatMap(blanksIn)];
}

function blankNames(message?: Message): string {
  const names = new Set(blanksIn(message).map(({ blank }) => `{${blank}}`));
  return [...names].sort().join(" ") || "none";
}

export function languagesIn(root: string): string[] {
  const folders = readdirSync(root, { withFileTypes: true }).filter((it) => it.isDirectory());
  return [...new Set(["en", ...folders.map(({ name }) => name).sort()])];
}

/** The files of phrases in `folder`, and in the folders of its annexes. */
function filesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.flatMap((name) => {
    const path = join(folder, name);
    if (statSync(path).isDirectory()) return filesIn(path);
    return name.endsWith(".json") ? [path] : [];
  });
}

export function filesOf(root: string, language: string): string[] {
  return [join(root, language, "common.json"), ...filesIn(join(root, language, "browser"))];
}

/** For each key of an annex, that annex: the folder below `browser/` in which English has the key. */
export function annexesByKey(root = translationsFolder): Map<string, string> {
  const top = join(root, "en", "browser");
  const pairs = filesIn(top).flatMap((file) => {
    const annex = relative(top, dirname(file));
    const keys = Object.keys(JSON.parse(readFileSync(file, "utf8")) as object);
    return annex ? keys.map((key) => [key, annex] as const) : [];
  });
  return new Map(pairs);
}

function readLanguage(root: string, language: string): Phrases {
  if (!/^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$/.test(language)) {
    throw new Error(`${join(root, language)}: name the folder with a tag such as cs or pt-BR`);
  }

  const phrases: Phrases = {};
  for (const file of filesOf(root, language)) {
    const texts = at(file, () => JSON.parse(readFileSync(file, "utf8")) as object);

    for (const [key, text] of Object.entries(texts)) {
      at(`${file}: "${key}"`, () => {
        if (typeof text !== "string") throw new Error("a phrase must be a string");
        if (key in phrases) throw new Error("another file has this key too");
        // Translators' tools write an empty string for a phrase that is not translated yet.
        if (text.trim()) phrases[key] = compile(parse(text, { ignoreTag: true }), language);
      });
    }
  }
  return phrases;
}

function faultsOf(language: string, phrases: Phrases, english: Phrases): string[] {
  const required = completeLanguages.includes(language) ? Object.keys(english) : ["language.name"];
  const faults = required.filter((key) => !(key in phrases)).map((key) => `"${key}" is missing`);

  for (const [key, message] of Object.entries(phrases)) {
    const [found, expected] = [blankNames(message), blankNames(english[key])];
    if (!(key in english)) faults.push(`"${key}" is not a key in English`);
    else if (found !== expected) faults.push(`"${key}" has the blanks ${found}, not ${expected}`);
  }
  return faults;
}

/** Every phrase in every language, by its tag and with English first. Throws at a fault. */
export function readCatalogue(
  root = translationsFolder,
): { en: Phrases } & Record<string, Phrases> {
  const english = readLanguage(root, "en");

  const languages = languagesIn(root).map((language) => {
    const phrases = readLanguage(root, language);
    const faults = faultsOf(language, phrases, english);
    if (faults.length > 0) throw new Error(`${join(root, language)}: ${faults.join("; ")}`);
    return [language, { ...english, ...phrases }] as const;
  });
  return { en: english, ...Object.fromEntries(languages) };
}
