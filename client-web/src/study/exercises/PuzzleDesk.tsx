// One puzzle on the board.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { pointer } from "../../board/threats";
import { Rating, StoneIcon } from "../../components/players";
import { warmUp } from "../../engine/engine";
import type { Puzzle } from "../../engine/progress";
import { traits } from "../../engine/rules";
import { t } from "../../i18n/words";
import { progress } from "../../local/progress";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { analysisLink } from "../../positions/links";
import { withMoves } from "../../positions/positions";
import { colorOfPly, opposite, type Position, usualVariant } from "../../terms";
import { Button } from "../../ui/controls";
import { Desk, Remark } from "../Desk";
import { type Attempt, useAttempt } from "./attempt";

interface DeskProps {
  puzzle: Puzzle;
  name: string;
  onNext: () => void;
  /** The player cannot skip it, since the same puzzle would be picked again. */
  mustBeTried?: boolean;
}

interface Props {
  puzzle: Puzzle;
  attempt: Attempt;
}

/** A wrong move stays on the board, with what it would lead to. */
function shownIn({ position, tried, marking }: Attempt): Position {
  if (!tried) return position;
  if (marking?.mark !== "wrong") return withMoves(position, tried);

  const { punishment, reply } = marking;
  return withMoves(position, tried, ...(punishment.length > 0 || !reply ? punishment : [reply]));
}

function Progress({ puzzle, attempt }: Props): JSX.Element {
  const { position, tried, marking, answer, wasHelped } = attempt;
  const color = colorOfPly(puzzle.moves.length);
  const names = { color: t(`color.${color}`), other: t(`color.${opposite(color)}`) };
  const made = marking?.makes && t("review.makes", { shape: t(`shape.${marking.makes}`) });

  if (marking?.mark === "solved") {
    const text = t(wasHelped ? "puzzle.helped" : `puzzle.${puzzle.task}.done`, names);
    return (
      <Remark tone="good" headline={t("puzzle.solved")}>
        {text}
      </Remark>
    );
  }
  if (marking?.mark === "wrong") {
    const isSpoilt = marking.reply ? "puzzle.spoilt" : "puzzle.noWin";
    const why = marking.punishment.length > 0 ? "puzzle.punished" : isSpoilt;
    const text = t(why, { ...names, point: marking.reply ?? "" });
    return (
      <Remark tone="bad" headline={t("puzzle.wrong", { point: tried ?? "" })}>
        {text}
      </Remark>
    );
  }
  if (marking)
    return (
      <Remark tone="good" headline={t("study.right")}>
        {made}
      </Remark>
    );
  if (tried) return <Remark headline={t("study.thinking")} />;

  const hasBegun = position.moves.length > puzzle.moves.length;
  const task = t(hasBegun ? "puzzle.goOn" : `puzzle.${puzzle.task}.text`, names);
  return (
    <Remark
      headline={
        <>
          <StoneIcon color={color} /> {t(`puzzle.${puzzle.task}`, names)}
        </>
      }
    >
      {answer ? t("study.play", { point: answer }) : task}
    </Remark>
  );
}

function Controls({ attempt, onNext, mustBeTried }: Props & Omit<DeskProps, "name">): JSX.Element {
  const mark = attempt.marking?.mark;
  const isSolved = mark === "solved";
  const analyse = (): void => navigate(analysisLink(shownIn(attempt)));

  // The last button changes its job in place, so that a keyboard keeps its place.
  const [look, label, act] =
    mark === "wrong"
      ? (["primary", "action.retry", attempt.takeBack] as const)
      : ([
          isSolved ? "primary" : "plain",
          isSolved ? "puzzle.next" : "puzzle.skip",
          onNext,
        ] as const);
  return (
    <>
      <Button icon="menu" onClick={() => navigate(pathTo("puzzles"))}>
        {t("page.puzzles")}
      </Button>
      <Button icon={isSolved ? "grid" : "bulb"} onClick={isSolved ? analyse : attempt.askForAnswer}>
        {t(isSolved ? "study.analyse" : "study.showMe")}
      </Button>
      <Button
        look={look}
        icon={look === "plain" ? "pass" : undefined}
        disabled={mustBeTried && !isSolved && !attempt.hasFailed}
        onClick={act}
      >
        {t(label)}
      </Button>
    </>
  );
}

/** The player's puzzle rating, and how far it has moved since this appeared. */
function PuzzleRating(): JSX.Element {
  const { puzzleRating: rating, isProvisional } = progress.value;
  const [before] = useState(rating);

  return (
    <small class="puzzle-rating">
      {t("puzzle.rating")}{" "}
      <Rating rating={rating} provisional={isProvisional} change={rating - before || null} />
    </small>
  );
}

export function PuzzleDesk({ name, ...props }: DeskProps): JSX.Element {
  const { puzzle } = props;
  const attempt = useAttempt(puzzle);
  const { tried, answer } = attempt;
  const rule = t(`rule.${puzzle.rule}`);
  const title = puzzle.rule === usualVariant.rule ? name : `${name} · ${rule}`;
  const { hasFouls } = traits({ ...usualVariant, rule: puzzle.rule });
  useEffect(warmUp, []);

  return (
    <Desk
      title={title}
      position={shownIn(attempt)}
      numberedFrom={puzzle.moves.length}
      marks={answer && !tried ? [pointer(answer)] : []}
      onPick={tried ? null : attempt.play}
      controls={<Controls {...props} attempt={attempt} />}
      remark={<Progress puzzle={puzzle} attempt={attempt} />}
      isBrief
    >
      {hasFouls && !tried && <small>{t("puzzle.fouls", { rule })}</small>}
      {puzzle.rating > 0 && <PuzzleRating />}
      <small class="where">{title}</small>
    </Desk>
  );
}
