// The app's words, in the player's language.
import { computed, signal } from "@preact/signals";

import { settings } from "../device/settings";
import { codeOf } from "../refusal";
import { en } from "./en";
import { ms } from "./ms";

export type Key = keyof typeof en;
type Values = Record<string, string | number>;

const dictionaries = { en, ms };
export type Language = keyof typeof dictionaries;

export const languageNames: Record<Language, string> = { en: "English", ms: "Melayu" };

const preferred = signal(navigator.languages);
addEventListener("languagechange", () => (preferred.value = navigator.languages));

export const language = computed<Language>(() => {
  const tags = [settings.value.language, ...preferred.value];
  const codes = tags.map((tag) => tag.toLowerCase().replace(/-.*/, ""));
  return codes.find((code): code is Language => code in dictionaries) ?? "en";
});

/** Fills in each `{name}`. Of a text with two forms, `one|many`, `count` picks one. */
export function t(key: Key, values: Values = {}): string {
  const [one = "", many = one] = dictionaries[language.value][key].split("|");
  const text = values.count === 1 ? one : many;
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? ""));
}

/** For the server's open sets, which a newer server may add to. */
export function tOr(key: string, fallback: string, values?: Values): string {
  return key in en ? t(key as Key, values) : fallback;
}

/** A refusal in the player's language, or failing that in the server's words. */
export function explain(error: unknown): string {
  const code = codeOf(error);
  return code && error instanceof Error ? tOr(`error.${code}`, error.message) : t("state.crashed");
}
