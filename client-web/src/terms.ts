// The game's vocabulary, with the API's names.

export const colors = ["black", "white"] as const;
export const rules = ["freestyle", "standard", "renju"] as const;
export const openings = ["free", "swap2"] as const;
export const choices = [...colors, "place_two"] as const;
export const rankedLevels = ["easy", "normal", "expert"] as const;
export const levels = [...rankedLevels, "master"] as const;

export type Color = (typeof colors)[number];
export type ColorWish = Color | "random";
export type Rule = (typeof rules)[number];
export type Opening = (typeof openings)[number];
export type RankedLevel = (typeof rankedLevels)[number];
export type Level = (typeof levels)[number];
export type Phase = "play" | "place_three" | "choose" | "place_two" | "choose_again";
export type Choice = (typeof choices)[number];

/** Such as `h8`. */
export type Point = string;
/** A point, or `pass`. */
export type Move = string;

export type Action = { move: Move } | { choice: Choice };

export interface Variant {
  rule: Rule;
  opening: Opening;
  /** Lines each way; `usualSize` unless stated. */
  size?: number;
}

export interface Game extends Variant {
  moves: Move[];
  choices: Choice[];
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

export interface GameResult {
  winner: Color | null;
  reason: string;
  line: Point[];
}

export interface Computer {
  level: Level;
  seed: number;
  edition: number;
}

/** What a game has unless something else is chosen or stated. */
export const usualVariant: Variant = { rule: "freestyle", opening: "free" };
export const usualSize = 15;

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
  return "move" in action
    ? { ...game, moves: [...game.moves, action.move] }
    : { ...game, choices: [...game.choices, action.choice] };
}
