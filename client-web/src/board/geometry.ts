// Where points are on a picture of the board. Columns and rows count from 0 at `a1`.
import { type Color, colorOfPly, type Move, type Point } from "../terms";

export interface Stone {
  at: Point;
  color: Color;
  label?: string;
}

export interface Place {
  column: number;
  row: number;
}

const firstLetter = "a".charCodeAt(0);

export function letterOf(column: number): string {
  return String.fromCharCode(firstLetter + column);
}

export function pointAt({ column, row }: Place): Point {
  return letterOf(column) + String(row + 1);
}

export function placeOf(point: Point): Place {
  return { column: point.charCodeAt(0) - firstLetter, row: Number(point.slice(1)) - 1 };
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function centreOf(size: number): Point {
  const middle = Math.floor(size / 2);
  return pointAt({ column: middle, row: middle });
}

export function starPoints(size: number): Point[] {
  const lines = size < 11 ? [] : [3, size - 4];
  const corners = lines.flatMap((column) => lines.map((row) => pointAt({ column, row })));
  return size % 2 === 1 ? [...corners, centreOf(size)] : corners;
}

export function stonesOf(moves: Move[], isNumbered = false): Stone[] {
  return moves
    .map((at, ply) => ({ at, color: colorOfPly(ply), label: isNumbered ? String(ply + 1) : "" }))
    .filter(({ at }) => at !== "pass");
}
