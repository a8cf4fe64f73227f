// What a review says beside the board.
import type { JSX } from "preact";

import { proposalText } from "../../board/proposals";
import { StoneIcon } from "../../components/players";
import type { Review, TurningPoint } from "../../engine/study";
import { explain, t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import type { Reviewed } from "../../positions/links";
import type { Move, Position } from "../../terms";
import { Button } from "../../ui/controls";
import { moveWords, Remark } from "../Desk";
import { ownMissedWins, type Reviewing } from "./reviewing";
import { lapseHeadline, lapseText, standingText } from "./wording";

/** Moves that were not played, to step through. */
export interface Sideline {
  name: "win" | "defence" | "block" | "better" | "punishment";
  /** How many of the game's moves come before it. */
  ply: number;
  moves: Move[];
}

function nameOfBetter({ lapse, isLostAlready }: TurningPoint): Sideline["name"] {
  if (lapse === "missed_win") return "win";
  if (lapse === "mistake" || lapse === "slide") return "better";
  return isLostAlready ? "block" : "defence";
}

function sidelinesOf(point: TurningPoint): Sideline[] {
  const { ply, line, punishment } = point;
  const sidelines: Sideline[] = [
    { name: nameOfBetter(point), ply, moves: line },
    { name: "punishment", ply: ply + 1, moves: punishment },
  ];
  return sidelines.filter(({ moves }) => moves.length > 0);
}

interface Props {
  game: Reviewed;
  whole: Position;
  review: Review;
  ply: number;
  onSeek: (ply: number) => void;
  onSideline: (sideline: Sideline) => void;
}

export function Commentary({
  game,
  whole,
  reviewing,
  ply,
}: Pick<Props, "game" | "whole" | "ply"> & { reviewing: Reviewing }): JSX.Element {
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
  const start = t(game.setup_plies ? "review.setUp" : "review.start");
  return (
    <Remark headline={ply > 0 ? moveWords(whole, ply - 1) : start}>
      {[proposalText(game, ply), standing && standingText(standing)].filter(Boolean).join(" ")}
    </Remark>
  );
}

export function Findings(props: Props): JSX.Element {
  const { game, whole, review, ply, onSeek, onSideline } = props;
  const { turningPoints, steps } = review;
  const present = turningPoints.find((it) => it.ply + 1 === ply);
  const missed = ownMissedWins(game, review).length;

  const item = (point: TurningPoint): JSX.Element => (
    <li>
      <button aria-current={point === present} onClick={() => onSeek(point.ply + 1)}>
        <small>{point.ply + 1}</small> <StoneIcon color={point.color} />{" "}
        <span class="lapse">{lapseHeadline(point)}</span>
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
      {steps <= whole.moves.length && <p class="note">{t("review.cutShort", { number: steps })}</p>}
      <div class="turning-points">
        <h2 class="label">{t(turningPoints.length > 0 ? "review.points" : "review.noPoints")}</h2>
        <ol class="choices">{turningPoints.map(item)}</ol>
      </div>
      {missed > 0 && <a href={pathTo("puzzles")}>{t("review.puzzles", { count: missed })}</a>}
    </>
  );
}
