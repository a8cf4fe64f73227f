// What passes between the page and the worker: games, their problems, and the formats.
import type { Color, Decisions, Move, Opening, Rule } from "../../terms";

/** As docs/records.md describes it. */
export interface GameRecord extends Partial<Decisions> {
  size: number;
  rule: Rule | null;
  opening: Opening;
  black: string | null;
  white: string | null;
  event?: string | null;
  date?: string | null;
  result: Color | "draw" | null;
  setup_plies?: number;
  moves: Move[];
}

export interface Problem {
  cause: string;
  game: number | null;
  line: number | null;
  text: string | null;
  /** In English, with the game and the line. */
  message: string;
}

export interface Reading {
  games: GameRecord[];
  errors: Problem[];
  warnings: Problem[];
}

/** A record file that a study is read from. */
export interface Source {
  bytes: Uint8Array;
  /** Empty leaves it to the file. */
  encoding: string;
  /** Which of its games, from 0. With none, they all become one tree. */
  game?: number;
  /** For a file that states none. */
  rule?: Rule;
}

export const extensions = { sgf: "sgf", psq: "psq", rif: "rif", moves: "txt" };
export type Format = keyof typeof extensions;
