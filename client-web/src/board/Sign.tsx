// What a study has written on a point.
import type { JSX } from "preact";

import type { Point } from "../terms";

/** Each kind is drawn by the class `sign-KIND`. */
export interface Sign {
  at: Point;
  /** The last three are next moves: the main line's, a variation's, and one from elsewhere. */
  kind: keyof typeof outlines | "label" | "main" | "variation" | "transposed";
  text?: string | undefined;
  /** What a screen reader says of it. */
  words: string;
}

const outlines = {
  triangle: "M0-12 11 8H-11z",
  square: "M-9-9H9V9H-9z",
  circle: "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
  cross: "M-8-8 8 8M8-8-8 8",
};

/** No more fit on a point. */
const shownCharacters = 4;

export function SignShape({ kind, text = "" }: Sign): JSX.Element {
  if (kind in outlines) {
    const outline = outlines[kind as keyof typeof outlines];
    return (
      <>
        <path class="edge" d={outline} />
        <path d={outline} />
      </>
    );
  }

  const characters = [...text].slice(0, shownCharacters);
  return (
    <>
      <circle r={text ? 15 : 7} />
      <text font-size={24 - 3.5 * characters.length}>{characters.join("")}</text>
    </>
  );
}
