// A board to look at. It knows no rules, and takes no input.
import type { ComponentChildren, JSX } from "preact";

import { type Color, type Point, usualSize } from "../terms";
import { useKept } from "../ui/hooks";
import { centreOf, letterOf, placeOf, range, starPoints, type Stone } from "./geometry";
import { type Sign, SignShape } from "./Sign";

/** A fifth stone: not yet sent, on offer, not picked, or ruled out by its likeness to another. */
type ProposalKind = "pending" | "proposed" | "declined" | "alike";

/** How a defence fares. */
type DefenceKind = "holds" | "unknown" | "loses";

/** A point that the mover may not play, or one that only the other side may not. */
type FoulKind = "forbidden" | "barred";

/** A sign on a point. Each kind is drawn by the class `mark-KIND`. */
export interface Mark {
  at: Point;
  kind:
    "aim" | "note" | "wrong" | "ring" | "threat" | "played" | FoulKind | ProposalKind | DefenceKind;
  label?: string;
  /** What a screen reader says of it, if not the label. */
  words?: string;
  /** The per cent of games that each side won, drawn as a ring. What is left were draws. */
  shares?: Record<Color, number>;
}

export interface PictureProps {
  stones: Stone[];
  size?: number;
  last?: Point | undefined;
  line?: Point[] | undefined;
  marks?: Mark[];
  /** Drawn over the stones. */
  signs?: Sign[];
  /** Shades all that is more than this many lines from the centre. */
  reach?: number | null;
  hasCoordinates?: boolean;
}

/** The distance between two lines. The margin around the grid is as wide. */
const step = 40;
const radius = 19.2;

function centred(point: Point, size: number): string {
  const { column, row } = placeOf(point);
  return `translate(${(column + 1) * step} ${(size - row) * step})`;
}

function viewBoxOf(size: number): string {
  const side = (size + 1) * step;
  return `0 0 ${side} ${side}`;
}

function Grid({ size, hasCoordinates }: { size: number; hasCoordinates: boolean }): JSX.Element {
  const length = (size - 1) * step;
  const offsets = range(size).map((index) => (index + 1) * step);
  const lines = offsets.map((at) => `M${step} ${at}h${length}M${at} ${step}v${length}`);

  return (
    <svg class="grid" viewBox={viewBoxOf(size)} aria-hidden="true">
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
    </svg>
  );
}

function Square({ reach, size }: { reach: number; size: number }): JSX.Element {
  const side = (2 * reach + 1) * step;
  const far = size * step;
  const square = `M${-side / 2} ${-side / 2}h${side}v${side}h${-side}z`;

  return (
    <g class="square" data-reach={reach} transform={centred(centreOf(size), size)}>
      <path class="shade" d={`M${-far} ${-far}H${far}V${far}H${-far}z${square}`} />
      <path class="edge" d={square} />
    </g>
  );
}

interface StoneProps extends Stone {
  size: number;
  isLast: boolean;
}

function PlacedStone({ at, color, label, size, isLast }: StoneProps): JSX.Element {
  return (
    <g class={`stone ${color}`} data-at={at} transform={centred(at, size)}>
      <circle class="shadow" cx="1.2" cy="2" r={radius} />
      <circle r={radius} />
      {label && <text>{label}</text>}
      {isLast && <circle class="last" r={label ? 3.2 : 5} cy={label ? 12.5 : 0} />}
    </g>
  );
}

/** Black's share runs clockwise from the top, and White's the other way. */
function Shares({ black, white }: Record<Color, number>): JSX.Element {
  const ring = { r: 16.5, pathLength: 100 };
  return (
    <g class="shares" transform="rotate(-90)">
      <circle {...ring} />
      <circle {...ring} class="won-black" stroke-dasharray={`${black} 100`} />
      <circle {...ring} class="won-white" stroke-dasharray={`0 ${100 - white} 100`} />
    </g>
  );
}

function MarkSign({ at, kind, label, shares, size }: Mark & { size: number }): JSX.Element {
  const { column, row } = placeOf(at);
  const length = (size - 1) * step;

  return (
    <g class={`mark mark-${kind}`} data-at={at} transform={centred(at, size)}>
      {["forbidden", "barred", "wrong"].includes(kind) && <path d="M-8-8 8 8M8-8-8 8" />}
      {kind === "loses" && <circle r="5" />}
      {(kind === "holds" || kind === "unknown") && <circle r="14" />}
      {kind === "holds" && <path d="m-7 1 5 5 9-11" />}
      {kind === "unknown" && <text>?</text>}
      {kind === "ring" && <circle r={radius + 3} />}
      {kind === "threat" && <path d="M0-9 9 0 0 9-9 0z" />}
      {["pending", "proposed", "declined"].includes(kind) && (
        <>
          <circle class="halo" r="16" />
          <circle class="black" r="9" />
        </>
      )}
      {kind === "alike" && <path d="M-9-5h18M-9 5h18" />}
      {kind === "aim" && <path d={`M${-column * step} 0h${length}M0 ${row * step}v${-length}`} />}
      {shares && <Shares {...shares} />}
      {label && <circle r="14" />}
      {label && <text>{label}</text>}
    </g>
  );
}

interface Overlay {
  /** The stone that a tap or a key would place. */
  ghost?: Stone | null;
  /** Laid over the picture. */
  children?: ComponentChildren;
}

export function Picture(props: PictureProps & Overlay): JSX.Element {
  const { stones, size = usualSize, last, line = [], marks = [], hasCoordinates = false } = props;
  const { ghost, reach = null, signs = [] } = props;
  const keep = useKept();

  return (
    <div class="board" style={{ "--lines": size }}>
      {keep(`grid ${size} ${hasCoordinates}`, () => (
        <Grid size={size} hasCoordinates={hasCoordinates} />
      ))}
      <svg class="pieces" viewBox={viewBoxOf(size)} aria-hidden="true">
        {reach !== null && <Square reach={reach} size={size} />}
        {marks.map((mark) => (
          <MarkSign key={mark.kind + mark.at} {...mark} size={size} />
        ))}
        {line.map((at) => (
          <circle key={at} class="glow" r={radius + 1.5} transform={centred(at, size)} />
        ))}
        {stones.map((stone) => {
          const { at, color, label = "" } = stone;
          return keep(`${at} ${color} ${label} ${size} ${at === last}`, () => (
            <PlacedStone key={at} {...stone} size={size} isLast={at === last} />
          ));
        })}
        {signs.map((sign) => (
          <g class={`sign sign-${sign.kind}`} data-at={sign.at} transform={centred(sign.at, size)}>
            <SignShape {...sign} />
          </g>
        ))}
        {ghost && (
          <circle class={`ghost ${ghost.color}`} r={radius} transform={centred(ghost.at, size)} />
        )}
      </svg>
      {props.children}
    </div>
  );
}
