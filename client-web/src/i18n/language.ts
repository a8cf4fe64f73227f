// Which language the app speaks, and the fetching of its phrases.
import { batch, computed, effect, signal } from "@preact/signals";
import { languages } from "virtual:languages";

import { setting, settings } from "../device/settings";
import { languageRetryMs } from "../limits";
import type { Language, Messages } from "./message";
import { bestFor } from "./tags";

export { languages };

const browserTags = signal(navigator.languages);
addEventListener("languagechange", () => (browserTags.value = navigator.languages));

/** Every language, best first: the player's choice, the browser's, English, and the rest. */
export const preferredLanguages = computed(() => {
  const asked = [settings.value.language, ...browserTags.value].map((tag) =>
    bestFor(tag, languages),
  );
  return [...new Set([...asked.filter((it) => it !== undefined), ...languages])];
});

const wanted = computed(() => preferredLanguages.value[0] ?? languages[0]);

/** The language on show. It is the wanted one as soon as that has been fetched. */
export const language = signal(wanted.value);
export const messages = signal(wanted.value.builtIn);

/** The wanted language, if the player is to be told that it could not be fetched. */
export const missingLanguage = signal<Language | null>(null);

const fetched = new Map<Language, Promise<Messages | null>>();

async function fetchMessages(of: Language): Promise<Messages | null> {
  try {
    const response = await fetch(of.url);
    if (response.ok) return (await response.json()) as Messages;
  } catch {
    // A network failure is handled like a missing file, below.
  }
  fetched.delete(of);
  return null;
}

/** Shows the first of `candidates` that can be had, and says whether there was one. */
async function showFirstOf(candidates: Language[]): Promise<boolean> {
  const goal = wanted.peek();

  for (const candidate of candidates) {
    if (!fetched.has(candidate)) fetched.set(candidate, fetchMessages(candidate));
    const found = await fetched.get(candidate);
    if (goal !== wanted.peek()) return showFirstOf(preferredLanguages.peek());
    if (!found) continue;

    batch(() => {
      language.value = candidate;
      messages.value = found;
      missingLanguage.value = null;
    });
    return true;
  }
  return false;
}

async function showWanted(): Promise<void> {
  await showFirstOf([wanted.value]);
  if (language.value !== wanted.value) missingLanguage.value = wanted.value;
}

function retryQuietly(): void {
  if (language.value !== wanted.value) void showFirstOf([wanted.value]);
}

/** `auto` follows the browser. Choosing a missing language again tries again to fetch it. */
export function chooseLanguage(tag: string): void {
  setting("language")(tag);
  void showWanted();
}

/** The app starts only after this. Offline, another language stands in for a missing one. */
export async function startLanguage(): Promise<void> {
  if (!(await showFirstOf(preferredLanguages.value))) throw new Error("No language could load");

  effect(() => void showWanted());
  addEventListener("online", retryQuietly);
  // That event may come before the network works, and never comes if only the server was down.
  setInterval(retryQuietly, languageRetryMs);
}
