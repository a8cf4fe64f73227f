// A player's progress, as compiled from common/learn, whose progress.hpp says what each field means.
import type { Game, Move, Rival, Rule, Rung } from "../terms";
import { gameText } from "./module";
import { callRules } from "./rules";
import type { PuzzleTask } from "./study";

/** One line, which says one thing that the player has done. */
export type Entry = string;

export const grades = [1, 2, 3, 4, 5] as const;

export interface Puzzle {
  id: string;
  /** The whole puzzle with its rating, as one line. */
  text: string;
  /** 0 if it has none. */
  rating: number;
  task: PuzzleTask;
  grade: (typeof grades)[number];
  rule: Rule;
  size: number;
  moves: Move[];
}

/** A rival's place on the ladder, and the player's unaided games against it. */
export interface LadderPlace {
  rival: Rival;
  rating: number;
  wins: number;
  losses: number;
  draws: number;
}

export interface Progress {
  lessons: string[];
  /** By id. */
  solved: string[];
  missed: Puzzle[];
  /** The weakest first. */
  ladder: LadderPlace[];
  nextRung: Rung;
  puzzleRating: number;
  isProvisional: boolean;
  duePuzzle: Puzzle | null;
  partsToTry: number[];
  streak: number;
}

/** A finished game against the computer. If the rules have not ended it, the player resigned. */
export interface PlayedGame extends Game {
  id: string;
  endedAt: number;
  rival: Rival;
  edition: number;
  seed: number;
  /** Whether the computer placed the first stone. */
  opens: boolean;
  wasAided: boolean;
}

function seconds(timeMs: number): number {
  return Math.floor(timeMs / 1000);
}

export function lessonEntry(tip: string, timeMs = Date.now()): Entry {
  return callRules("lesson_entry", tip, seconds(timeMs)) as Entry;
}

export function solvedEntry(puzzle: Pick<Puzzle, "id" | "rating">, timeMs = Date.now()): Entry {
  return callRules("solved_entry", puzzle.id, puzzle.rating, seconds(timeMs)) as Entry;
}

export function failedEntry({ text }: Puzzle): Entry {
  return callRules("failed_entry", text, seconds(Date.now())) as Entry;
}

/** `text` is a missed win as a review gives it. */
export function missedEntry(text: string): Entry {
  return callRules("missed_entry", text) as Entry;
}

export function gameEntry(game: PlayedGame): Entry {
  const { id, endedAt, rival, edition, seed, opens, wasAided } = game;
  const computer = [String(rival), edition, seed, Number(opens), Number(wasAided)];
  return callRules("game_entry", gameText(game), id, seconds(endedAt), ...computer) as Entry;
}

export function progressOf(entries: Entry[]): Progress {
  const now = new Date();
  const clock = [seconds(now.getTime()), -now.getTimezoneOffset()];
  return callRules("progress", entries.join("\n"), ...clock) as Progress;
}

export function playedGamesIn(entries: Entry[]): PlayedGame[] {
  return callRules("played_games", entries.join("\n")) as PlayedGame[];
}

/** Null if the player has tried every puzzle of the part. */
export function newPuzzleIn(partText: string, entries: Entry[]): Puzzle | null {
  return callRules("new_puzzle", entries.join("\n"), partText) as Puzzle | null;
}

export function todaysPuzzleIn(dailyText: string): Puzzle {
  return callRules("daily_puzzle", dailyText, seconds(Date.now())) as Puzzle;
}
