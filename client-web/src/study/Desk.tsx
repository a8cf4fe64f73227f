// The screen of a review, an analysis, a lesson or a puzzle: a board, and words beside it.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

import { Board } from "../board/Board";
import type { Mark } from "../board/Picture";
import type { Sign } from "../board/Sign";
import { wakeSound } from "../board/sound";
import { settings } from "../device/settings";
import { survey } from "../engine/facts";
import type { Survey } from "../engine/study";
import { useStoneSound } from "../game-screen/GameScreen";
import { explain, t } from "../i18n/words";
import { route } from "../navigation/router";
import { colorAt, stonesIn } from "../positions/positions";
import { type Color, opposite, type Point, type Position } from "../terms";
import { BannerPlace } from "../ui/BannerPlace";
import { DeadEnd } from "../ui/Page";
import { useTitle } from "../ui/title";

export interface DeskProps {
  title: string;
  position: Position;
  /** The moves from this one on are numbered, as a line that is being shown. */
  numberedFrom?: number | undefined;
  marks?: Mark[];
  signs?: Sign[];
  /** The stone that a tap places, if not the mover's. */
  stoneInHand?: Color | undefined;
  /** Null while the board takes no stone. */
  onPick?: ((point: Point) => void) | null;
  /** Stays in sight above the words, which may scroll. */
  chart?: ComponentChildren;
  stepper?: ComponentChildren;
  controls: ComponentChildren;
  /** Opens the words. A screen reader hears it whenever it changes. */
  remark: ComponentChildren;
  children?: ComponentChildren;
  /** With few words, a phone has room for a larger board. */
  isBrief?: boolean;
}

export function moveWords(position: Position, ply: number): string {
  const color = t(`color.${colorAt(position, ply)}`);
  const point = position.moves[ply] ?? "";
  return point === "pass" ? t("move.passes", { color }) : t("move.plays", { color, point });
}

function foulMarks({ mover, forbidden, forbiddenToOther }: Survey): Mark[] {
  const words = t("board.barred", { color: t(`color.${opposite(mover)}`) });
  return [
    ...forbidden.map((at): Mark => ({ at, kind: "forbidden" })),
    ...forbiddenToOther.map((at): Mark => ({ at, kind: "barred", words })),
  ];
}

export function Desk(props: DeskProps): JSX.Element {
  const { title, position, marks = [], onPick } = props;
  const seen = survey(position);
  const { mover, line } = seen;
  const numberedFrom = props.numberedFrom ?? (settings.value.moveNumbers ? 0 : Infinity);
  const fouls = onPick && !props.stoneInHand ? foulMarks(seen) : [];
  const ply = position.moves.length;

  useTitle(title);
  useStoneSound(ply);
  useLayoutEffect(() => {
    document.body.classList.add("shows-game");
    return () => document.body.classList.remove("shows-game");
  }, []);

  return (
    <div
      class={props.isBrief ? "game-screen desk brief" : "game-screen desk"}
      onClick={() => settings.value.sound && wakeSound()}
    >
      <Board
        size={position.size}
        stones={stonesIn(position, numberedFrom)}
        last={position.moves.at(-1)}
        line={line}
        marks={[...fouls, ...marks]}
        signs={props.signs ?? []}
        stoneInHand={onPick ? (props.stoneInHand ?? mover) : null}
        onPick={(point) => onPick?.(point)}
      />
      <div class="panel">
        <h1>{title}</h1>
        <p class="unseen" aria-live="polite">
          {ply > 0 && moveWords(position, ply - 1)}
        </p>
        {props.chart}
        <section class="words" tabIndex={0} aria-label={title}>
          <div role="status">{props.remark}</div>
          {props.children}
        </section>
        <BannerPlace />
        {props.stepper}
        <div class="controls">{props.controls}</div>
      </div>
    </div>
  );
}

interface RemarkProps {
  headline: ComponentChildren;
  tone?: "good" | "bad" | undefined;
  children?: ComponentChildren;
}

/** What there is to say about the position. */
export function Remark({ headline, tone, children }: RemarkProps): JSX.Element {
  return (
    <div class="remark">
      <strong class={tone}>{headline}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

export function UnfinishedGameNote({ href }: { href: string }): JSX.Element {
  return (
    <Remark headline={t("fair.title")}>
      {t("fair.text")} <a href={href}>{t("fair.back")}</a>
    </Remark>
  );
}

interface LinkedProps<T> {
  /** Throws a `Refusal` if the fragment makes no sense. */
  read: (hash: string) => T;
  Show: (props: { linked: T }) => JSX.Element;
}

let linksFollowed = 0;

/** Shows what the URL's fragment holds, afresh whenever a link is followed. */
export function Linked<T>({ read, Show }: LinkedProps<T>): JSX.Element {
  const found = useMemo(() => {
    try {
      return { linked: read(location.hash), key: ++linksFollowed };
    } catch (failure) {
      return { failure };
    }
  }, [route.value]);

  if (found.key) return <Show key={found.key} linked={found.linked} />;
  return <DeadEnd title={t("study.badLink")} text={explain(found.failure)} />;
}
