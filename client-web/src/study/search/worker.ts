// The thread that packs games and searches them, with the exports of wasm/search.cpp.
import recordsUrl from "@wasm/records.wasm?url";

import type { ExploredPosition } from "../../api/messages";
import { type Call, load } from "../../engine/module";
import { problemsListed } from "../../limits";
import type { Move, Rule } from "../../terms";
import { recordsHost } from "../records/host";
import type { GameRecord, Problem, Reading } from "../records/reading";
import { serve } from "../steps";

/** As docs/search.md describes them. */
export interface Packed {
  lines: Blob;
  details: Blob;
}

/** A file may have a million. */
export interface Problems {
  count: number;
  first: Problem[];
}

export interface FileReport {
  games: number;
  errors: Problems;
  warnings: Problems;
}

/** A game that reached the position, with its moves in the asker's orientation. */
export interface Hit extends Pick<GameRecord, "rule" | "result"> {
  /** Among all the games that were searched. */
  index: number;
  /** How many of its moves reach the position. */
  ply: number;
  moves: Move[];
  setup_plies: number;
  isVariation: boolean;
  detailsStart: number;
  detailsBytes: number;
}

export interface Scan {
  counts: ExploredPosition;
  underOtherRules: number;
  found: Hit[];
}

/** Packed lines to be searched as one. The same `key` always stands for the same lines. */
export interface Shelf {
  key: string;
  lines: Blob[];
}

export type PlainGame = Pick<GameRecord, "size" | "result" | "moves"> & { rule: Rule };

const delivered: Blob[] = [];
const host = recordsHost(
  (file) => delivered.push(file),
  (count) => postMessage({ count }),
);
const loaded: Promise<Call> = load(recordsUrl, host);

/** The lines that were searched last. */
let held = { key: "", bytes: new Uint8Array() };

async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.arrayBuffer());
}

async function finishPacking(): Promise<Packed> {
  (await loaded)("finish_packing");
  const [lines = new Blob(), details = new Blob()] = delivered.splice(0);
  return { lines, details };
}

const steps = {
  async packFile(file: File, encoding: string, roomBytes: number): Promise<FileReport> {
    const call = await loaded;
    const { errors } = call("admit", file.size) as Reading;
    if (errors.length > 0) {
      return { games: 0, errors: { count: 1, first: errors }, warnings: { count: 0, first: [] } };
    }

    const bytes = await bytesOf(file);
    const room = Math.max(roomBytes, 0);
    return call("pack_file", bytes, bytes.length, encoding, room, problemsListed) as FileReport;
  },

  finishPacking,

  async packGames(games: PlainGame[]): Promise<Blob> {
    const rows = games.map(({ size, rule, result, moves }) => [size, rule, result, ...moves]);
    (await loaded)("pack_games", rows.map((row) => row.join(" ")).join("\n"));
    return (await finishPacking()).lines;
  },

  async isSame(one: Packed, other: Packed): Promise<boolean> {
    const a = await bytesOf(new Blob([one.lines, one.details]));
    const b = await bytesOf(new Blob([other.lines, other.details]));
    return a.length === b.length && a.every((byte, at) => byte === b[at]);
  },

  async search({ key, lines }: Shelf, position: string, skip: number, list: number): Promise<Scan> {
    if (held.key !== key) held = { key, bytes: await bytesOf(new Blob(lines)) };
    const { bytes } = held;
    return (await loaded)("search", bytes, bytes.length, position, skip, list) as Scan;
  },
};

export type Steps = typeof steps;

serve(steps, loaded, (step) => (step === "search" ? "collection_damaged" : "unreadable_file"));
