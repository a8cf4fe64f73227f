// The lessons and puzzles that are done on this device, and the player's own puzzles.
import { computed } from "@preact/signals";

import { Stored } from "../../device/stored";
import { type Puzzle, readPuzzle } from "../../engine/facts";

function storedList(name: string): Stored<string[]> {
  return new Stored<string[]>(name, [], (found) => found.every((it) => typeof it === "string"));
}

export const finishedLessons = storedList("lessons");
/** By id. A puzzle whose answer was shown does not count. */
export const solvedPuzzles = storedList("solved-puzzles");
/** Each in the text that a review gave for it. */
export const missedWins = storedList("missed-wins");

export function keep(list: Stored<string[]>, ...entries: string[]): void {
  const all = [...new Set([...list.value, ...entries])];
  if (all.length > list.value.length) list.value = all;
}

export function isSolved({ id }: Puzzle): boolean {
  return solvedPuzzles.value.includes(id);
}

/** The oldest first. One that this version cannot read stays in storage, and is not shown. */
export const ownPuzzles = computed(() => {
  const byId = new Map<string, Puzzle>();
  for (const text of missedWins.value) {
    try {
      const puzzle = readPuzzle(text);
      byId.set(puzzle.id, puzzle);
    } catch {
      continue;
    }
  }
  return [...byId.values()];
});
