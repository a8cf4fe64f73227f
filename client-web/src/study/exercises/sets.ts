// The puzzles in their sets: the player's own, and one for each grade.
import { computed } from "@preact/signals";

import { shippedPuzzles } from "../../engine/facts";
import { grades, type Puzzle } from "../../engine/progress";
import { progress } from "../../local/progress";

export interface PuzzleSet {
  name: "own" | Puzzle["grade"];
  puzzles: Puzzle[];
}

const solvedIds = computed(() => new Set(progress.value.solved));

/** A puzzle whose answer was shown does not count. */
export function isSolved({ id }: Puzzle): boolean {
  return solvedIds.value.has(id);
}

export function puzzleSets(): PuzzleSet[] {
  // Two reviews of one game may find different solutions to the same puzzle.
  const own = new Map(progress.value.missed.map((puzzle) => [puzzle.id, puzzle]));
  const graded = grades.map((name) => ({
    name,
    puzzles: shippedPuzzles().filter(({ grade }) => grade === name),
  }));
  return [{ name: "own", puzzles: [...own.values()] }, ...graded];
}

/** The first unsolved puzzle after `done`, going on through the sets and round to the start. */
export function nextPuzzle(done: Puzzle): Puzzle | undefined {
  const all = puzzleSets().flatMap(({ puzzles }) => puzzles);
  const index = all.findIndex(({ id }) => id === done.id);
  const coming = [...all.slice(index + 1), ...all.slice(0, Math.max(index, 0))];
  return coming.find((puzzle) => !isSolved(puzzle));
}
