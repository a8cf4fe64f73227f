// The shading of the stones, which every board on the page refers to. board.css has the colours.
import type { JSX } from "preact";

export function StonePaints(): JSX.Element {
  return (
    <svg class="paints" aria-hidden="true">
      <radialGradient id="black-paint" class="black" cx=".36" cy=".3" r=".75">
        <stop />
        <stop offset=".38" />
        <stop offset="1" />
      </radialGradient>
      <radialGradient id="white-paint" class="white" cx=".38" cy=".32" r=".75">
        <stop offset=".15" />
        <stop offset=".65" />
        <stop offset="1" />
      </radialGradient>
    </svg>
  );
}
