// The help's diagrams. `X` is black, `O` is white, and a letter marks a free point.
import { pointAt, type Stone } from "../board/geometry";
import type { Mark, PictureProps } from "../board/Picture";

function diagram(drawing: string): PictureProps {
  const rows = drawing.trim().split("\n").reverse();
  const stones: Stone[] = [];
  const marks: Mark[] = [];

  rows.forEach((text, row) => {
    text.match(/\S/g)?.forEach((sign, column) => {
      const at = pointAt({ column, row });
      if (sign === "X" || sign === "O")
        stones.push({ at, color: sign === "X" ? "black" : "white" });
      else if (sign !== ".") marks.push({ at, kind: "note", label: sign });
    });
  });
  return { size: rows.length, stones, marks };
}

export const goalDiagram: PictureProps = {
  ...diagram(`
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . X . .
    . . . O O X . . .
    . . . X X O . . .
    . . . X O . . . .
    . . X . O . . . .
    . . . . . . . . .
    . . . . . . . . .`),
  line: ["c3", "d4", "e5", "f6", "g7"],
  last: "g7",
};

/** By the name of the tip, in the order in which they are shown. */
export const tipDiagrams = {
  centre: diagram(`
    B . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . A . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .`),
  open_three: diagram(`
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . O . . . .
    . . A X X X B . .
    . . . . . O . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .`),
  double_threat: diagram(`
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . O X X X A . . .
    . . . O . X . . .
    . . O . . X O . .
    . . . . O . . . .
    . . . . . . . . .
    . . . . . . . . .`),
  attack_and_defend: diagram(`
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . O O O A . .
    . . . . . X . . .
    . . . . X . . . .
    . . X . . . . . .
    . . . . . . . . .
    . . . . . . . . .`),
  better_end: diagram(`
    . . . . . . . . .
    . . . . . . . . .
    . . A . . . . . .
    . . . O . . . . .
    . . . X O . . . .
    . . . . . O X . .
    . . . . X . B . .
    . . . . . . . . .
    . . . . . . . . .`),
};
