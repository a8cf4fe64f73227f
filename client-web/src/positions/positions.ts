// Positions as values, and the stones that show them.
import type { Stone } from "../board/geometry";
import { requireLegal } from "../engine/facts";
import { openingName } from "../i18n/wording";
import { type Color, colors, type Move, opposite, type Point, type Position } from "../terms";
import { notifyRefusal } from "../ui/notices";

export function withMoves(position: Position, ...moves: Move[]): Position {
  return { ...position, moves: [...position.moves, ...moves] };
}

export function upTo(position: Position, ply: number): Position {
  return { ...position, moves: position.moves.slice(0, ply) };
}

export function colorAt({ first }: Position, ply: number): Color {
  return ply % 2 === 0 ? first : opposite(first);
}

/** The moves from `numberedFrom` on are numbered from 1. */
export function stonesIn(position: Position, numberedFrom = Infinity): Stone[] {
  const setUp = colors.flatMap((color) => position[color].map((at) => ({ at, color })));
  const played = position.moves.map((at, ply) => ({
    at,
    color: colorAt(position, ply),
    label: ply >= numberedFrom ? String(ply - numberedFrom + 1) : "",
  }));
  return [...setUp, ...played.filter(({ at }) => at !== "pass")];
}

/** Null unless its moves, from an empty board, begin one of Renju's named openings. */
export function openingNameIn(position: Position): string | null {
  const isSetUp = position.black.length + position.white.length > 0 || position.first !== "black";
  return isSetUp ? null : openingName(position);
}

/** Whether the mover may play at `point`. If not, a notice tells the player why. */
export function isPlayable(position: Position, point: Point): boolean {
  try {
    requireLegal(position, point);
    return true;
  } catch (error) {
    notifyRefusal(error);
    return false;
  }
}
