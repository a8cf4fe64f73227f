// Picks the next rated puzzle. Each part of the bank is fetched when it is first needed, and kept.
import { fetchFile } from "../../engine/module";
import { newPuzzleIn, progressOf, type Puzzle } from "../../engine/progress";
import { ownEntries } from "../../local/progress";
import { Refusal } from "../../refusal";

const urls = import.meta.glob<string>("@puzzles/[0-9]*.txt", {
  query: "?url",
  import: "default",
  eager: true,
});

/** Apart from the service worker's caches, which each new version replaces. None on plain HTTP. */
async function shelf(): Promise<Cache> {
  return await caches.open(`sebaris-puzzles ${document.baseURI}`);
}

/** Null if the part cannot be had. With no network, an earlier version's copy of it serves. */
async function partText(part: number): Promise<string | null> {
  const url = Object.entries(urls).find(([path]) => path.endsWith(`/${part}.txt`))?.[1];
  if (!url) return null;

  const key = `puzzle-part-${part}?${url}`;
  const anyVersion = { ignoreSearch: true };
  const cache = await shelf().catch(() => null);
  const kept = await cache?.match(key);
  if (kept) return kept.text();

  try {
    const text = await (await fetchFile(url)).text();
    await cache?.delete(key, anyVersion);
    // Where storage is full, the part is fetched again the next time.
    await cache?.put(key, new Response(text)).catch(() => null);
    return text;
  } catch {
    return (await cache?.match(key, anyVersion))?.text() ?? null;
  }
}

export interface Picked {
  puzzle: Puzzle;
  /** Whether the player failed it on an earlier day. */
  isRepeat: boolean;
}

/** Null once the player has tried them all. */
export async function pickRatedPuzzle(): Promise<Picked | null> {
  const entries = ownEntries.value;
  const { duePuzzle, partsToTry } = progressOf(entries);
  if (duePuzzle) return { puzzle: duePuzzle, isRepeat: true };

  let isAnyMissing = false;
  for (const part of partsToTry) {
    const text = await partText(part);
    const puzzle = text === null ? null : newPuzzleIn(text, entries);
    if (puzzle) return { puzzle, isRepeat: false };
    isAnyMissing ||= text === null;
  }
  if (isAnyMissing) throw new Refusal("puzzles_not_loaded");
  return null;
}
