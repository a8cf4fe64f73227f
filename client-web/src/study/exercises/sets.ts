// The puzzles in their sets: the player's own, and one for each grade.
import { grades, type Puzzle, shippedPuzzles } from "../../engine/facts";
import { isSolved, ownPuzzles } from "./progress";

export interface PuzzleSet {
  name: "own" | Puzzle["grade"];
  puzzles: Puzzle[];
}

export function puzzleSets(): PuzzleSet[] {
  const graded = grades.map((name) => ({
    name,
    puzzles: shippedPuzzles().filter(({ grade }) => grade === name),
  }));
  return [{ name: "own", puzzles: ownPuzzles.value }, ...graded];
}

/** The first unsolved puzzle after `done`, going on through the sets and round to the start. */
export function nextPuzzle(done?: Puzzle): Puzzle | undefined {
  const all = puzzleSets().flatMap(({ puzzles }) => puzzles);
  const index = all.findIndex(({ id }) => id === done?.id);
  const coming = [...all.slice(index + 1), ...all.slice(0, Math.max(index, 0))];
  return coming.find((puzzle) => !isSolved(puzzle));
}
