// Record files, through common/records. Each job has a module of its own, since a module never
// gives back the memory that a large file took.
import recordsUrl from "@wasm/records.wasm?url";

import { load } from "../../engine/module";
import { downloadKeptMs } from "../../limits";
import type { Color, Move, Opening, Rule } from "../../terms";
import { recordsHost } from "./host";

/** As docs/records.md describes it. */
export interface GameRecord {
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

export const extensions = { sgf: "sgf", psq: "psq", rif: "rif", moves: "txt" };
export type Format = keyof typeof extensions;

export async function readRecords(file: Blob): Promise<Reading> {
  const call = await load(recordsUrl, recordsHost());
  const refusal = call("admit", file.size) as Reading;
  if (refusal.errors.length > 0) return refusal;

  const bytes = new Uint8Array(await file.arrayBuffer());
  return call("read", bytes, bytes.length) as Reading;
}

export async function downloadRecords(games: GameRecord[], format: Format): Promise<void> {
  const save = (file: Blob): void => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = `sebaris.${extensions[format]}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), downloadKeptMs);
  };
  const call = await load(recordsUrl, recordsHost(save));

  for (const game of games) {
    const { size, rule, opening, result, setup_plies = 0, moves } = game;
    const names = [game.black, game.white, game.event, game.date].map((text) => text ?? "");
    call("add", [size, rule, opening, result, setup_plies, ...moves].join(" "), ...names);
  }
  call("write", format);
}
