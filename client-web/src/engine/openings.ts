// Renju's openings, as compiled from common/rules: their names, and the symmetry of fifth stones.
import { type Game, type Move, type Point, usualVariant } from "../terms";
import { gameText } from "./module";
import { callRules } from "./rules";

export interface NamedOpening {
  code: string;
  name: string;
  moves: Move[];
}

/** How many stones give an opening its name. */
const namedStones = 3;

export function namedOpenings(): NamedOpening[] {
  return callRules("named_openings") as NamedOpening[];
}

/** Null unless the moves begin one of Renju's named openings. */
export function namedOpeningOf({
  rule,
  size,
  moves,
}: Pick<Game, "rule" | "size" | "moves">): NamedOpening | null {
  const start = { ...usualVariant, rule, size, choices: [], moves: moves.slice(0, namedStones) };
  return callRules("named_opening", gameText(start)) as NamedOpening | null;
}

/** `point` and those symmetric to it among the game's stones. Throws a `Refusal` unless it is free. */
export function pointsLike(game: Game, point: Point): Point[] {
  return callRules("points_like", gameText(game), point) as Point[];
}
