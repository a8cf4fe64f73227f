// The app's words, in the player's language.
import { Refusal } from "../refusal";
import type { Blanks } from "./blanks.generated";
import { language, messages } from "./language";
import { format, type MessagesByLanguage, type Values } from "./message";

export type Key = keyof Blanks;

/** The keys of the phrases that have no blanks. */
export type PlainKey = { [K in Key]: unknown extends Blanks[K] ? K : never }[Key];

/** The values that fill the blanks of every phrase that `K` may be. */
type ValuesFor<K extends Key> = { [Each in Key]: (values: Blanks[Each]) => void }[K] extends (
  values: infer All,
) => void
  ? All & Values
  : never;

const annexed: MessagesByLanguage = {};

/** Takes up the phrases that come with an annex's code. */
export function addPhrases(phrases: MessagesByLanguage): void {
  for (const [tag, added] of Object.entries(phrases)) annexed[tag] = { ...annexed[tag], ...added };
}

/** The phrase with this key, with its blanks filled. */
export function t<K extends Key>(
  key: K,
  ...[values]: [K] extends [PlainKey] ? [values?: Values] : [values: ValuesFor<K>]
): string {
  return tOr(key, key, values);
}

/** For the server's open sets, which a newer server may add to. */
export function tOr(key: string, fallback: string, values: Values = {}): string {
  return format(messages.value[key] ?? annexed[language.value.tag]?.[key] ?? fallback, values);
}

/** A refusal in the player's language, or failing that in the server's words. */
export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return t("state.crashed");
  return tOr(`error.${error.reason}`, tOr(`error.${error.code}`, error.message));
}
