// The game's vocabulary: the API's, and what only the app needs.
import {
  type Choice,
  type Color,
  type CreateCommand,
  type Level as RankedLevel,
  levels as rankedLevels,
  type Move,
  type Opening,
  type Phase,
  type Point,
  type Rule,
  type Terms,
} from "./api/messages";

export { choices, colors, type GameResult, openings, rules } from "./api/messages";
export { type Choice, type Color, type Move, type Opening, type Phase, type Point, type Rule };
export { type RankedLevel, rankedLevels };

export const levels = [...rankedLevels, "master"] as const;

export type Level = (typeof levels)[number];
/** A rung of the ladder, from 1, the weakest. */
export type Rung = number;
export type Rival = Level | Rung;
export type ColorWish = NonNullable<CreateCommand["color"]>;

/** Minutes for the game, days for each move, or null for no clock. */
export type Clock = Terms["clock"];

/** A move, or one of an opening's decisions: a choice, a declaration or a proposal. */
export type Action = { move: Move } | { choice: Choice } | { count: number } | { points: Point[] };

export interface Variant {
  rule: Rule;
  opening: Opening;
  /** Lines each way; `usualSize` unless stated. */
  size?: number;
}

/** What the players decided in the opening. Version 0.1.0 knew only `choices`. */
export interface Decisions {
  choices: Choice[];
  /** How many fifth stones Black must propose. */
  declared?: number | null;
  /** The points for the fifth stone. They stay after one has been picked. */
  proposed?: Point[];
}

export interface Game extends Variant, Decisions {
  moves: Move[];
}

/** Stones that were set up, and the moves from there. No game need be able to reach it. */
export interface Position {
  rule: Rule;
  size: number;
  black: Point[];
  white: Point[];
  /** Who makes the first of `moves`. */
  first: Color;
  moves: Move[];
}

export interface Computer {
  /** With a rung, only what a tab of version 0.1.0 would play in its place. */
  level: Level;
  rung?: Rung;
  seed: number;
  edition: number;
}

/** What a game has unless something else is chosen or stated. */
export const usualVariant: Variant = { rule: "freestyle", opening: "free" };
export const usualSize = 15;

/** A slow game has days for each move. Its players come and go, and play others meanwhile. */
export function isSlow({ clock }: { clock: Clock }): boolean {
  return clock !== null && "days" in clock;
}

export function isRung(rival: Rival): rival is Rung {
  return typeof rival === "number";
}

export function rivalOf({ rung, level }: Computer): Rival {
  return rung ?? level;
}

export function opposite(color: Color): Color {
  return color === "black" ? "white" : "black";
}

/** The notation's colours alternate from Black. */
export function colorOfPly(ply: number): Color {
  return ply % 2 === 0 ? "black" : "white";
}

export function positionOf({
  rule,
  size = usualSize,
  moves,
}: Pick<Game, "rule" | "size" | "moves">): Position {
  return { rule, size, black: [], white: [], first: "black", moves };
}

export function withAction<G extends Game>(game: G, action: Action): G {
  if ("move" in action) return { ...game, moves: [...game.moves, action.move] };
  if ("choice" in action) return { ...game, choices: [...game.choices, action.choice] };
  if ("count" in action) return { ...game, declared: action.count };
  return { ...game, proposed: action.points };
}
