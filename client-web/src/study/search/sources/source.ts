// What every source of games gives, and the search in packed games that they share.
import type { ExploredPosition } from "../../../api/messages";
import { pageSize } from "../../../limits";
import { colorAt, stonesIn } from "../../../positions/positions";
import { colors, type Position } from "../../../terms";
import type { Slice } from "../../../ui/loading";
import { searchThread } from "../thread";
import type { Hit, Scan, Shelf } from "../worker";

export interface Query {
  position: Position;
  /** Whether games under other rules than the position's count too. */
  isAnyRule: boolean;
}

export interface FoundGame extends Hit {
  title: string;
  /** Such as its event and its date. */
  facts: string[];
}

export interface Findings extends ExploredPosition {
  /** How many more games `isAnyRule` would find, if that is known. */
  underOtherRules?: number;
  /** Which games were not searched. */
  caveat?: string;
  list: (cursor: string | null) => Promise<Slice<FoundGame>>;
}

/** `signal` is aborted once the answer is no longer wanted. */
export type Source = (query: Query, signal: AbortSignal) => Promise<Findings>;

/** It keeps the games that it searched last in memory. */
export const searcher = searchThread();

function queryText({ position, isAnyRule }: Query): string {
  const stones = stonesIn(position);
  const lists = colors.map((color) => stones.map((it) => (it.color === color ? it.at : "")));
  const mover = colorAt(position, position.moves.length);
  const rule = isAnyRule ? "" : position.rule;
  return [rule, position.size, mover, ...lists.map((list) => list.join(""))].join(" ");
}

export function scan(shelf: Shelf, query: Query, skip = 0, signal?: AbortSignal): Promise<Scan> {
  return searcher.ask("search", [shelf, queryText(query), skip, pageSize], signal);
}

/** Searches games that are on the device. */
export async function findOn(
  shelf: Shelf,
  query: Query,
  signal: AbortSignal,
  describe: (hit: Hit) => FoundGame | Promise<FoundGame>,
): Promise<Findings> {
  const first = await scan(shelf, query, 0, signal);

  const list = async (cursor: string | null): Promise<Slice<FoundGame>> => {
    const skip = Number(cursor);
    const { found } = skip === 0 ? first : await scan(shelf, query, skip);
    const end = skip + found.length;
    const items = await Promise.all(found.map(async (hit) => describe(hit)));
    return { items, next: end < first.counts.games ? String(end) : null };
  };
  return { ...first.counts, underOtherRules: first.underOtherRules, list };
}
