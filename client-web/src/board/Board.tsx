// A board to play on, by mouse, touch, keyboard or screen reader. It knows no rules.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";

import { settings } from "../device/settings";
import { t } from "../i18n/words";
import { type Color, type Point, usualSize } from "../terms";
import { centreOf, pointAt, range } from "./geometry";
import { pointAfterKey } from "./keys";
import { type Mark, Picture, type PictureProps } from "./Picture";

interface Props extends PictureProps {
  /** The stone that a tap would place, or null while the board takes none. */
  stoneInHand: Color | null;
  onPick: (point: Point) => void;
}

/** What is on each point that is not plainly free, in words. */
function describe({ stones, last, line = [], marks = [] }: PictureProps): Map<Point, string> {
  const words = new Map<Point, string>();
  for (const { at, kind, label, words: said } of marks) {
    words.set(at, kind === "forbidden" ? t("board.forbidden") : (said ?? label ?? ""));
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

export function Board({ stoneInHand, onPick, ...picture }: Props): JSX.Element {
  const { size = usualSize, stones, marks = [] } = picture;
  const [cursor, setCursor] = useState(centreOf(size));
  const [aim, setAim] = useAim(`${stones.length} ${stoneInHand}`);
  const input = useRef({ isTouch: false, lastKey: "" }).current;
  const contents = describe(picture);
  const forbidden = marks.filter(({ kind }) => kind === "forbidden");
  const taken = new Set([...stones, ...forbidden].map(({ at }) => at));

  const click = (event: MouseEvent): void => {
    const point = pointOf(event);
    const aimsFirst = input.isTouch && settings.value.aimFirst;
    input.isTouch = false;
    if (!point || !stoneInHand) return;

    const isAiming = aimsFirst && point !== aim && !taken.has(point);
    setAim(isAiming ? point : null);
    if (!isAiming) onPick(point);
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

  const aimMarks: Mark[] = aim ? [{ at: aim, kind: "aim" }] : [];
  return (
    <Picture {...picture} marks={[...aimMarks, ...marks]} hasCoordinates>
      <div
        class="points"
        role="grid"
        aria-label={t("board.name")}
        aria-readonly={!stoneInHand}
        data-stone={stoneInHand}
        onPointerDown={({ pointerType }) => (input.isTouch = pointerType === "touch")}
        onClick={click}
        onKeyDown={press}
        onFocusIn={(event) => setCursor(pointOf(event) ?? cursor)}
      >
        {range(size).map((fromTop) => (
          <Row row={size - 1 - fromTop} {...{ size, contents, taken, cursor, aim }} />
        ))}
      </div>
    </Picture>
  );
}

interface RowProps {
  row: number;
  size: number;
  contents: Map<Point, string>;
  taken: Set<Point>;
  cursor: Point;
  aim: Point | null;
}

/** A row is drawn again only if something in it has changed, which keeps a tap quick. */
function Row({ row, size, contents, taken, cursor, aim }: RowProps): JSX.Element {
  const cells = range(size).map((column) => {
    const point = pointAt({ column, row });
    const content = contents.get(point);
    return {
      class: point === aim ? "aimed" : taken.has(point) ? "taken" : "free",
      tabIndex: point === cursor ? 0 : -1,
      "data-point": point,
      "aria-label": content ? `${point}, ${content}` : point,
    };
  });

  const draw = (): JSX.Element => (
    <div role="row">
      {cells.map((cell) => (
        <div role="gridcell" {...cell} />
      ))}
    </div>
  );
  return useMemo(draw, [JSON.stringify(cells)]);
}
