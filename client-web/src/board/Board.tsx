// A board to play on, by mouse, touch, keyboard or screen reader. It knows no rules.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { settings } from "../device/settings";
import { t } from "../i18n/words";
import { type Color, type Point, usualSize } from "../terms";
import { useKept } from "../ui/hooks";
import { retireAimHint, showAimHint } from "./aim-hint";
import { centreOf, placeOf, pointAt, range } from "./geometry";
import { pointAfterKey } from "./keys";
import { type Mark, Picture, type PictureProps } from "./Picture";

interface Props extends PictureProps {
  /** The stone that a tap would place, or null while the board takes none. */
  stoneInHand: Color | null;
  /** The only points that take it, if not all that are free. */
  allowed?: Point[] | null;
  onPick: (point: Point) => void;
}

/** A point with one of these takes no stone, so a finger need not aim at it first. */
const barringMarks: Mark["kind"][] = ["forbidden", "pending", "alike"];

/** What is on each point that is not plainly free, in words. */
function describe(
  { stones, last, line = [], marks = [], signs = [] }: PictureProps,
  allowed: Point[],
): Map<Point, string> {
  const words = new Map(allowed.map((at) => [at, t("board.allowed")]));
  for (const { at, kind, label, words: said } of marks) {
    words.set(at, kind === "forbidden" ? t("board.forbidden") : (said ?? label ?? ""));
  }
  for (const { at, words: said } of signs) {
    words.set(at, [words.get(at), said].filter(Boolean).join(", "));
  }
  for (const { at, color } of stones) {
    const notes = [at === last && t("board.last"), line.includes(at) && t("board.winning")];
    words.set(at, [t(`color.${color}`), ...notes, words.get(at)].filter(Boolean).join(", "));
  }
  return words;
}

function pointOf({ target }: Event): Point | undefined {
  return target instanceof HTMLElement ? target.dataset.point : undefined;
}

/** The point that a finger has aimed at, which lapses when the position changes. */
function useAim(position: string): [Point | null, (point: Point | null) => void] {
  const [aim, setAim] = useState({ point: null as Point | null, position });
  return [aim.position === position ? aim.point : null, (point) => setAim({ point, position })];
}

export function Board({ stoneInHand, allowed, onPick, ...picture }: Props): JSX.Element {
  const { size = usualSize, stones, marks = [] } = picture;
  const [cursor, setCursor] = useState(centreOf(size));
  const [aim, setAim] = useAim(`${stones.length} ${stoneInHand}`);
  /** Under the mouse, or with the keyboard's focus. */
  const [pointed, setPointed] = useState<Point | null>(null);
  const input = useRef({ isTouch: false, lastKey: "" }).current;
  const contents = describe(picture, allowed ?? []);
  const barred = marks.filter(({ kind }) => barringMarks.includes(kind));
  const taken = new Set([...stones, ...barred].map(({ at }) => at));
  const isOpen = (point: Point): boolean => !taken.has(point) && (allowed?.includes(point) ?? true);

  const click = (event: MouseEvent): void => {
    const point = pointOf(event);
    const aimsFirst = input.isTouch && settings.value.aimFirst;
    input.isTouch = false;
    if (!point || !stoneInHand) return;

    const isAiming = aimsFirst && point !== aim && isOpen(point);
    setAim(isAiming ? point : null);
    if (point === aim) retireAimHint();
    if (isAiming) showAimHint();
    else onPick(point);
  };

  const press = (event: JSX.TargetedKeyboardEvent<HTMLElement>): void => {
    const from = pointOf(event);
    if (!from || event.ctrlKey || event.metaKey || event.altKey) return;

    const to = pointAfterKey(from, event.key, input.lastKey, size);
    const picks = event.key === "Enter" || event.key === " ";
    input.lastKey = event.key;
    if (to ?? picks) event.preventDefault();
    if (to) event.currentTarget.querySelector<HTMLElement>(`[data-point=${to}]`)?.focus();
    if (picks && stoneInHand && !event.repeat) onPick(from);
  };

  const focus = (event: FocusEvent): void => {
    const point = pointOf(event) ?? cursor;
    setCursor(point);
    if ((event.target as Element).matches(":focus-visible")) setPointed(point);
  };

  const target = aim ?? pointed;
  const ghost = stoneInHand && target && isOpen(target) ? { at: target, color: stoneInHand } : null;
  const aimMarks: Mark[] = aim ? [{ at: aim, kind: "aim" }] : [];

  const looks = new Map([...taken].map((point) => [point, "taken"]));
  if (ghost) looks.set(ghost.at, aim ? "aimed" : "pointed");

  return (
    <Picture {...picture} marks={[...aimMarks, ...marks]} ghost={ghost} hasCoordinates>
      <div
        class="points"
        role="grid"
        aria-label={t("board.name")}
        aria-readonly={!stoneInHand}
        data-stone={stoneInHand}
        data-repeats
        onPointerDown={({ pointerType }) => (input.isTouch = pointerType === "touch")}
        onPointerMove={(event) =>
          event.pointerType !== "touch" && setPointed(pointOf(event) ?? null)
        }
        onPointerLeave={() => setPointed(null)}
        onClick={click}
        onKeyDown={press}
        onFocusIn={focus}
        onFocusOut={(event) => setPointed((now) => (now === pointOf(event) ? null : now))}
      >
        <Cells {...{ size, contents, looks, cursor }} />
      </div>
    </Picture>
  );
}

interface CellsProps {
  size: number;
  contents: Map<Point, string>;
  /** The class of each cell that is not `free`. */
  looks: Map<Point, string>;
  cursor: Point;
}

function Cells({ size, contents, looks, cursor }: CellsProps): JSX.Element[] {
  const keep = useKept();
  const summaries = range(size).map((row) => `${row} of ${size}`);
  for (const [point, fact] of [...contents, ...looks, [cursor, "cursor"] as const]) {
    const { row } = placeOf(point);
    if (row < size) summaries[row] = `${summaries[row] ?? ""};${point} ${fact}`;
  }

  const cell = (point: Point): JSX.Element => {
    const content = contents.get(point);
    return (
      <div
        role="gridcell"
        class={looks.get(point) ?? "free"}
        tabIndex={point === cursor ? 0 : -1}
        data-point={point}
        aria-label={content ? `${point}, ${content}` : point}
      />
    );
  };
  const draw = (row: number): JSX.Element => (
    <div role="row">{range(size).map((column) => cell(pointAt({ column, row })))}</div>
  );
  return summaries.map((summary, row) => keep(summary, () => draw(row))).reverse();
}
