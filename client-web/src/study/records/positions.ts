// A record's colours alternate from Black, so it holds set-up stones as its first moves, with passes
// between them. A position keeps them apart.
import type { Reviewed } from "../../positions/links";
import {
  colorOfPly,
  type Move,
  type Point,
  type Position,
  usualSize,
  usualVariant,
} from "../../terms";
import type { GameRecord } from "./reading";

export function setUpMoves({ black, white, first }: Position): Move[] {
  const moves: Move[] = [];
  for (let pair = 0; pair < Math.max(black.length, white.length); pair++) {
    moves.push(black[pair] ?? "pass", white[pair] ?? "pass");
  }
  if (first === "white" && moves.at(-1) === "pass") moves.pop();
  else if (first === "white") moves.push("pass");
  return moves;
}

export function positionFrom(
  record: Pick<Reviewed | GameRecord, "rule" | "size" | "moves" | "setup_plies">,
  usualRule = usualVariant.rule,
): Position {
  const { size = usualSize, moves, setup_plies: setUp = 0 } = record;
  const stones = (turn: number): Point[] =>
    moves.slice(0, setUp).filter((move, ply) => ply % 2 === turn && move !== "pass");

  return {
    rule: record.rule ?? usualRule,
    size,
    black: stones(0),
    white: stones(1),
    first: colorOfPly(setUp),
    moves: moves.slice(setUp),
  };
}
