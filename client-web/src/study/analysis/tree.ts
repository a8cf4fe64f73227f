// The lines that have been tried from one set-up position.
import type { Reviewed } from "../../positions/links";
import { colorAt, stonesIn, upTo } from "../../positions/positions";
import {
  type Color,
  type Move,
  type Point,
  type Position,
  positionOf,
  usualVariant,
} from "../../terms";
import type { GameRecord } from "../records/reading";

export interface Tree {
  /** Its moves are the line that the stepper follows. */
  position: Position;
  /** How many of those moves are on the board. */
  ply: number;
  /** The other lines, each from the set-up position, the latest first. */
  branches: Move[][];
}

function beginsWith(line: Move[], start: Move[]): boolean {
  return start.every((move, ply) => line[ply] === move);
}

export function shownIn({ position, ply }: Tree): Position {
  return upTo(position, ply);
}

/** Plays `moves`, and shows the first. A line that went on from them is taken up again. */
export function branched({ position, ply, branches }: Tree, ...moves: Move[]): Tree {
  const start = [...position.moves.slice(0, ply), ...moves];
  const lines = [position.moves, ...branches];
  const line = lines.find((it) => beginsWith(it, start)) ?? start;
  return {
    position: { ...position, moves: line },
    ply: ply + 1,
    branches: lines.filter((it) => !beginsWith(line, it)),
  };
}

/** The different moves that have been tried after the first `ply` of the present line. */
export function triedAt({ position, branches }: Tree, ply: number): Move[] {
  const start = position.moves.slice(0, ply);
  const lines = [position.moves, ...branches].filter((line) => beginsWith(line, start));
  return [...new Set(lines.flatMap((line) => line.slice(ply, ply + 1)))].sort();
}

/** The stones on show as a set-up position, from which `first` moves. */
export function frozen(tree: Tree, first = colorAt(tree.position, tree.ply)): Tree {
  const stones = stonesIn(shownIn(tree));
  const of = (color: Color): Point[] =>
    stones.filter((it) => it.color === color).map(({ at }) => at);
  const position = { ...tree.position, black: of("black"), white: of("white"), first, moves: [] };
  return { position, ply: 0, branches: [] };
}

/** Takes away the stone on `point`, or puts one of `color` there if it is free. */
export function toggled(tree: Tree, point: Point, color: Color): Tree {
  const { position } = frozen(tree);
  const without = (points: Point[]): Point[] => points.filter((at) => at !== point);
  const left = { ...position, black: without(position.black), white: without(position.white) };

  const wasFree = stonesIn(left).length === stonesIn(position).length;
  const changed = wasFree ? { ...left, [color]: [...left[color], point] } : left;
  return { position: changed, ply: 0, branches: [] };
}

/** A record's colours alternate, so passes pad its set-up stones. */
export function recordOf({ rule, size, black, white, first, moves }: Position): GameRecord {
  const setUp: Move[] = [];
  for (let pair = 0; pair < Math.max(black.length, white.length); pair++) {
    setUp.push(black[pair] ?? "pass", white[pair] ?? "pass");
  }
  if (first === "white" && setUp.at(-1) === "pass") setUp.pop();
  else if (first === "white") setUp.push("pass");

  const unknown = { opening: usualVariant.opening, black: null, white: null, result: null };
  return { ...unknown, rule, size, setup_plies: setUp.length, moves: [...setUp, ...moves] };
}

/** The position that a record tells of, its set-up stones apart from its moves. */
export function positionFrom(
  record: Reviewed | GameRecord,
  usualRule = usualVariant.rule,
): Position {
  const { size, moves, setup_plies: ply = 0 } = record;
  const whole = positionOf({ rule: record.rule ?? usualRule, size, moves });
  return { ...frozen({ position: whole, ply, branches: [] }).position, moves: moves.slice(ply) };
}
