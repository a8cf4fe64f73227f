// A board to look at. It knows no rules, and takes no input.
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";

import { type Point, usualSize } from "../terms";
import black from "./black.svg";
import { letterOf, placeOf, range, starPoints, type Stone } from "./geometry";
import white from "./white.svg";

/** A sign on a point. Each kind is drawn by the class `mark-KIND`. */
export interface Mark {
  at: Point;
  kind: "forbidden" | "aim" | "note" | "wrong" | "ring" | "threat";
  label?: string;
  /** What a screen reader says of it, if not the label. */
  words?: string;
}

export interface PictureProps {
  stones: Stone[];
  size?: number;
  last?: Point | undefined;
  line?: Point[] | undefined;
  marks?: Mark[];
  hasCoordinates?: boolean;
}

/** The distance between two lines. The margin around the grid is as wide. */
const step = 40;
const radius = 19.2;
const images = { black, white };

function centred(point: Point, size: number): string {
  const { column, row } = placeOf(point);
  return `translate(${(column + 1) * step} ${(size - row) * step})`;
}

function Grid({ size, hasCoordinates }: { size: number; hasCoordinates: boolean }): JSX.Element {
  const length = (size - 1) * step;
  const offsets = range(size).map((index) => (index + 1) * step);
  const lines = offsets.map((at) => `M${step} ${at}h${length}M${at} ${step}v${length}`);

  return (
    <g class="grid">
      <path d={lines.join("")} />
      <rect x={step} y={step} width={length} height={length} />
      {starPoints(size).map((point) => (
        <circle key={point} r="4" transform={centred(point, size)} />
      ))}
      {hasCoordinates &&
        offsets.map((at, index) => (
          <g key={at} class="coordinates">
            <text x={at} y={(size + 0.7) * step}>
              {letterOf(index)}
            </text>
            <text x={0.3 * step} y={at}>
              {size - index}
            </text>
          </g>
        ))}
    </g>
  );
}

interface StoneProps extends Stone {
  size: number;
  isLast: boolean;
  isWinning: boolean;
}

function PlacedStone({ at, color, label, size, isLast, isWinning }: StoneProps): JSX.Element {
  return (
    <g class={`stone ${color}`} data-at={at} transform={centred(at, size)}>
      <circle class="shadow" cx="1.2" cy="2" r={radius} />
      {isWinning && <circle class="glow" r={radius + 1.5} />}
      <image href={images[color]} x={-radius} y={-radius} width={2 * radius} height={2 * radius} />
      {label && <text>{label}</text>}
      {isLast && <circle class="last" r={label ? 3.2 : 5} cy={label ? 12.5 : 0} />}
    </g>
  );
}

function MarkSign({ at, kind, label, size }: Mark & { size: number }): JSX.Element {
  const { column, row } = placeOf(at);
  const length = (size - 1) * step;

  return (
    <g class={`mark mark-${kind}`} data-at={at} transform={centred(at, size)}>
      {(kind === "forbidden" || kind === "wrong") && <path d="M-8-8 8 8M8-8-8 8" />}
      {kind === "ring" && <circle r={radius + 3} />}
      {kind === "threat" && <path d="M0-9 9 0 0 9-9 0z" />}
      {kind === "aim" && <path d={`M${-column * step} 0h${length}M0 ${row * step}v${-length}`} />}
      {label && <circle r="14" />}
      {label && <text>{label}</text>}
    </g>
  );
}

/** `children` are laid over the picture. */
export function Picture(props: PictureProps & { children?: ComponentChildren }): JSX.Element {
  const { stones, size = usualSize, last, line = [], marks = [], hasCoordinates = false } = props;
  const side = (size + 1) * step;
  const grid = useMemo(
    () => <Grid size={size} hasCoordinates={hasCoordinates} />,
    [size, hasCoordinates],
  );

  return (
    <div class="board" style={{ "--lines": size }}>
      <svg viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        {grid}
        {marks.map((mark) => (
          <MarkSign key={mark.kind + mark.at} {...mark} size={size} />
        ))}
        {stones.map((stone) => (
          <PlacedStone
            key={stone.at}
            {...stone}
            size={size}
            isLast={stone.at === last}
            isWinning={line.includes(stone.at)}
          />
        ))}
      </svg>
      {props.children}
    </div>
  );
}
