// The page's end of the search's worker.
import { Thread } from "../thread";
import type { Steps } from "./worker";

export type SearchThread = Thread<Steps>;

/** `onCount` hears how many games of a file have been read. */
export function searchThread(onCount?: (games: number) => void): SearchThread {
  return new Thread(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    onCount,
  );
}
