// What a review says beside the board.
import type { JSX } from "preact";

import { StoneIcon } from "../../components/players";
import type { Review, TurningPoint } from "../../engine/study";
import { explain, t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import type { Reviewed } from "../../positions/links";
import { type Move, positionOf } from "../../terms";
import { Button } from "../../ui/controls";
import { moveWords, Remark } from "../Desk";
import { ownMissedWins, type Reviewing } from "./reviewing";
import { lapseHeadline, lapseText, standingText } from "./wording";

/** Moves that were not played, to step through. */
export interface Sideline {
  name: "win" | "defence" | "better" | "punishment";
  /** How many of the game's moves come before it. */
  ply: number;
  moves: Move[];
}

function sidelinesOf({ lapse, ply, line, punishment }: TurningPoint): Sideline[] {
  const name = lapse === "missed_win" ? "win" : lapse === "mistake" ? "better" : "defence";
  const sidelines: Sideline[] = [
    { name, ply, moves: line },
    { name: "punishment", ply: ply + 1, moves: punishment },
  ];
  return sidelines.filter(({ moves }) => moves.length > 0);
}

interface Props {
  game: Reviewed;
  review: Review;
  ply: number;
  onSeek: (ply: number) => void;
  onSideline: (sideline: Sideline) => void;
}

export function Commentary({
  game,
  reviewing,
  ply,
}: Pick<Props, "game" | "ply"> & { reviewing: Reviewing }): JSX.Element {
  const { review, state, failure } = reviewing;
  if (state === "stopped") {
    return <Remark headline={t("review.stopped")}>{failure ? explain(failure) : null}</Remark>;
  }
  if (state === "working" || !review) return <Remark headline={t("review.working")} />;

  const point = review.turningPoints.find((it) => it.ply + 1 === ply);
  if (point) {
    return (
      <Remark tone="bad" headline={lapseHeadline(point)}>
        {lapseText(point)}
      </Remark>
    );
  }

  const standing = review.standings[ply];
  return (
    <Remark headline={ply > 0 ? moveWords(positionOf(game), ply - 1) : t("review.start")}>
      {standing && standingText(standing)}
    </Remark>
  );
}

export function Findings(props: Props): JSX.Element {
  const { game, review, ply, onSeek, onSideline } = props;
  const { turningPoints, steps } = review;
  const present = turningPoints.find((it) => it.ply + 1 === ply);
  const missed = ownMissedWins(game, review).length;

  const item = (point: TurningPoint): JSX.Element => (
    <li>
      <button aria-current={point === present} onClick={() => onSeek(point.ply + 1)}>
        <small>{point.ply + 1}</small> <StoneIcon color={point.color} /> {lapseHeadline(point)}
      </button>
    </li>
  );
  return (
    <>
      {present && (
        <div class="buttons fill">
          {sidelinesOf(present).map((sideline) => (
            <Button onClick={() => onSideline(sideline)}>{t(`sideline.${sideline.name}`)}</Button>
          ))}
        </div>
      )}
      {steps <= game.moves.length && <p class="note">{t("review.cutShort", { number: steps })}</p>}
      <h2 class="label">{t(turningPoints.length > 0 ? "review.points" : "review.noPoints")}</h2>
      <ol class="choices">{turningPoints.map(item)}</ol>
      {missed > 0 && <a href={pathTo("puzzles")}>{t("review.puzzles", { count: missed })}</a>}
    </>
  );
}
