// What the build makes of translations/, and which faults in it stop the build.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "@playwright/test";

import { temporaryFolder } from "../../../tests/end-to-end/support/programs.js";
import { format } from "../../src/i18n/message";
import { bestFor } from "../../src/i18n/tags";
import { readCatalogue } from "../../vite/catalogue";

const ENGLISH = {
  "language.name": "English",
  hello: "Hello, {name}",
  games: "{count, plural, one {# game} other {# games}}",
};

/** Reads a catalogue that has English and these languages. */
function catalogueWith(languages) {
  const root = temporaryFolder();
  for (const [tag, texts] of Object.entries({ en: ENGLISH, ...languages })) {
    mkdirSync(join(root, tag));
    writeFileSync(join(root, tag, "common.json"), JSON.stringify(texts));
  }
  return readCatalogue(root);
}

test("a new folder is a language, with plural rules of its own", () => {
  const games = "{count, plural, =0 {nic} one {# hra} few {# hry} other {# her}}";
  const { cs } = catalogueWith({ cs: { "language.name": "Čeština", games } });

  const texts = [0, 1, 3, 1000].map((count) => format(cs.games, { count }));
  expect(texts).toEqual(["nic", "1 hra", "3 hry", "1000 her"]);
});

test("a third language has English, with English plurals, where it has no phrase", () => {
  const { ja } = catalogueWith({ ja: { "language.name": "日本語", hello: "" } });

  expect(format(ja.hello, { name: "{count}" })).toBe("Hello, {count}");
  expect(format(ja.games, { count: 1 })).toBe("1 game");
});

test("a browser's tag finds its language by region, then by script, then in any form", () => {
  const offered = ["en", "pt", "pt-BR", "sr-Latn", "zh-Hans", "zh-Hant"].map((tag) => ({ tag }));
  const found = (tags) => [...new Set(tags.split(" ").map((tag) => bestFor(tag, offered)?.tag))];

  expect(found("pt-br")).toEqual(["pt-BR"]);
  expect(found("zh zh-CN zh-Hans zh-SG zh-MY zh-Hans-HK")).toEqual(["zh-Hans"]);
  expect(found("zh-TW zh-HK zh-Hant")).toEqual(["zh-Hant"]);
  expect(found("sr-RS")).toEqual(["sr-Latn"]);
  expect(found("en-GB en-US@posix")).toEqual(["en"]);
  expect(found("auto fr")).toEqual([undefined]);
});

const MALAY = { "language.name": "Melayu", hello: "Helo, {name}", games: "{count} permainan" };

const FAULTS = {
  "Malay lacks a phrase": [{ ms: { ...MALAY, hello: undefined } }, /ms: "hello" is missing/],
  "a Malay phrase is empty": [{ ms: { ...MALAY, hello: " " } }, /"hello" is missing/],
  "a blank differs": [{ ms: { ...MALAY, hello: "Helo, {nama}" } }, /\{nama\}, not \{name\}/],
  "a key is not English's": [{ ms: { ...MALAY, helo: "Helo" } }, /"helo" is not a key/],
  "a brace is left open": [{ ms: { ...MALAY, hello: "Helo, {name" } }, /json: "hello": .*BRACE/],
  "a phrase is nested": [{ ms: { ...MALAY, hello: {} } }, /"hello": a phrase must be a string/],
  "a plural form is foreign": [{ ms: { ...MALAY, games: ENGLISH.games } }, /no plural form "one"/],
  "a blank is a date": [{ ms: { ...MALAY, hello: "{name, date}" } }, /only \{blank\}/],
  "a language has no name": [{ cs: {} }, /cs: "language.name" is missing/],
  "a folder is not a tag": [{ pt_BR: {} }, /pt_BR: name the folder with a tag/],
};

for (const [fault, [languages, message]] of Object.entries(FAULTS)) {
  test(`the build stops if ${fault}`, () => {
    expect(() => catalogueWith(languages)).toThrow(message);
  });
}
