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
  /** Present if the file has variations or notes for it. */
  lines?: number;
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

/** A record file that a study is read from. All its games become one tree. */
export interface Source {
  bytes: Uint8Array;
  /** Empty leaves it to the file. */
  encoding: string;
  /** For a file that states none. */
  rule?: Rule;
}

export interface Written {
  file: Blob;
  /** What its format could not hold. */
  losses: Problem[];
}

export const extensions = { sgf: "sgf", renlib: "lib", psq: "psq", rif: "rif", moves: "txt" };
export type Format = keyof typeof extensions;
