// Moving about the board by keyboard.
import type { Point } from "../terms";
import { type Place, placeOf, pointAt } from "./geometry";

const far = Infinity;
const steps: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-far, 0],
  End: [far, 0],
  PageUp: [0, far],
  PageDown: [0, -far],
};

/** Where `key` leads, or null. Typing a point such as `j10` goes there, a key at a time. */
export function pointAfterKey(
  from: Point,
  key: string,
  lastKey: string,
  size: number,
): Point | null {
  const { column, row } = placeOf(from);
  const ifOnBoard = (place: Place): Point | null =>
    [place.column, place.row].every((line) => line >= 0 && line < size) ? pointAt(place) : null;

  if (/^[a-z]$/i.test(key)) return ifOnBoard({ ...placeOf(key.toLowerCase()), row });
  if (/^\d$/.test(key)) {
    const twoDigits = ifOnBoard({ column, row: Number(lastKey + key) - 1 });
    return twoDigits ?? ifOnBoard({ column, row: Number(key) - 1 });
  }

  const step = steps[key];
  const within = (line: number): number => Math.min(Math.max(line, 0), size - 1);
  return step ? pointAt({ column: within(column + step[0]), row: within(row + step[1]) }) : null;
}
