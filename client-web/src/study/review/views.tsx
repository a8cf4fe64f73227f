// What a review puts on the desk: the game itself, or a line that was not played.
import type { JSX } from "preact";

import type { Mark } from "../../board/Picture";
import { proposalMarks } from "../../board/proposals";
import { pointer, threatMarks, threatText } from "../../board/threats";
import { survey } from "../../engine/facts";
import type { TurningPoint } from "../../engine/study";
import { Stepper } from "../../game-screen/Replay";
import { t } from "../../i18n/words";
import { navigate } from "../../navigation/router";
import { analysisLink, type Reviewed, reviewLink } from "../../positions/links";
import { openingNameIn, upTo, withMoves } from "../../positions/positions";
import type { Position } from "../../terms";
import { Button } from "../../ui/controls";
import { type DeskProps, moveWords, Remark } from "../Desk";
import { writeRecord } from "../records/files";
import { ShareButton } from "../Share";
import { Commentary, Findings, type Sideline } from "./parts";
import type { Reviewing } from "./reviewing";

type View = Omit<DeskProps, "title" | "chart">;

export interface Aside {
  sideline: Sideline;
  /** How many of its moves are on the board. */
  step: number;
}

interface Props {
  game: Reviewed;
  /** The game, with its set-up stones apart from its moves. */
  whole: Position;
  reviewing: Reviewing;
  ply: number;
  onSeek: (ply: number) => void;
  onAside: (aside: Aside | null) => void;
}

function marksOf(point: TurningPoint | undefined): Mark[] {
  if (!point) return [];
  // A threat with a move to its name belongs to a line, and is not on the board.
  const left = point.threat && !point.threatAt ? [{ ...point.threat, completions: [] }] : [];
  return [...threatMarks(left), pointer(point.better)];
}

function MainButton({ reviewing, ply, onSeek }: Props): JSX.Element {
  const { review, state, stop, restart } = reviewing;
  if (state === "working") {
    return (
      <Button icon="close" onClick={stop}>
        {t("action.cancel")}
      </Button>
    );
  }
  if (state === "stopped") {
    return (
      <Button look="primary" onClick={restart}>
        {t("action.retry")}
      </Button>
    );
  }

  const points = review?.turningPoints ?? [];
  const next = points.find((point) => point.ply >= ply) ?? points[0];
  return (
    <Button icon="flag" disabled={!next} onClick={() => next && onSeek(next.ply + 1)}>
      {t("review.next")}
    </Button>
  );
}

function AnalyseButton({ position, ply }: { position: Position; ply: number }): JSX.Element {
  return (
    <Button icon="grid" onClick={() => navigate(analysisLink(position, ply))}>
      {t("study.analyse")}
    </Button>
  );
}

export function gameView(props: Props): View {
  const { game, whole, reviewing, ply, onSeek, onAside } = props;
  const { review, state } = reviewing;
  const position = upTo(whole, ply);
  const done = state === "done" ? review : undefined;
  const progress = state === "working" && (
    <progress
      value={review?.stepsDone ?? 0}
      max={review?.steps ?? 1}
      aria-label={t("review.working")}
    />
  );

  return {
    position,
    marks: [
      ...proposalMarks(game, ply),
      ...marksOf(done?.turningPoints.find((point) => point.ply + 1 === ply)),
    ],
    stepper: (
      <Stepper
        length={whole.moves.length}
        ply={ply}
        onSeek={onSeek}
        caption={openingNameIn(position)}
      />
    ),
    controls: (
      <>
        <MainButton {...props} />
        <AnalyseButton position={whole} ply={ply} />
        <ShareButton
          link={reviewLink({ ...game, own: [] })}
          write={(format) => writeRecord({ ...game, size: whole.size }, format)}
        />
      </>
    ),
    remark: <Commentary {...props} />,
    children: done ? (
      <Findings
        {...props}
        review={done}
        onSideline={(sideline) => onAside({ sideline, step: 1 })}
      />
    ) : (
      progress
    ),
  };
}

export function sidelineView(game: Position, aside: Aside, onAside: Props["onAside"]): View {
  const { sideline, step } = aside;
  const whole = withMoves(upTo(game, sideline.ply), ...sideline.moves);
  const ply = sideline.ply + step;
  const position = upTo(whole, ply);
  const { threats, winner } = survey(position);
  const ending = winner && `${t("result.wins", { color: t(`color.${winner}`) })}.`;
  const words = [
    step > 0 && moveWords(whole, ply - 1),
    ending,
    ...new Set(threats.map(threatText)),
  ];
  const seek = (to: number): void => onAside({ sideline, step: to });

  return {
    position,
    numberedFrom: sideline.ply,
    marks: threatMarks(threats),
    stepper: <Stepper length={sideline.moves.length} ply={step} onSeek={seek} />,
    controls: (
      <>
        <Button icon="undo" onClick={() => onAside(null)}>
          {t("review.back")}
        </Button>
        <AnalyseButton position={whole} ply={ply} />
      </>
    ),
    remark: (
      <Remark headline={t(`sideline.${sideline.name}.title`)}>
        {words.filter(Boolean).join(" ")}
      </Remark>
    ),
  };
}
