// An exercise that a teacher has set. The server marks each move, so the answer is not on the device.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ClassExercise, MarkedAttempt } from "../../api/messages";
import { StoneIcon } from "../../components/players";
import { WithLogin } from "../../components/WithLogin";
import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { navigate, route } from "../../navigation/router";
import { requestAsMe } from "../../online/session";
import { isPlayable, withMoves } from "../../positions/positions";
import type { Point } from "../../terms";
import { Button } from "../../ui/controls";
import { Loaded, useLoaded } from "../../ui/loading";
import { notifyRefusal } from "../../ui/notices";
import { DeadEnd } from "../../ui/Page";
import { Desk, Remark } from "../Desk";
import { exerciseRoute, fetchExercises, linkToExercise, positionIn } from "./exercises";

interface Try {
  /** The right moves so far, with their replies. */
  moves: Point[];
  /** The latest move, and its mark once the server has answered. */
  last?: { point: Point; mark?: MarkedAttempt["mark"] };
}

function Verdict({ exercise, last }: Pick<Try, "last"> & { exercise: ClassExercise }): JSX.Element {
  const prompt = <bdi class="teachers-prompt">{exercise.prompt || t("set.usualPrompt")}</bdi>;
  if (last?.mark === "solved") return <Remark tone="good" headline={t("set.solved")} />;
  if (last?.mark === "right") return <Remark tone="good" headline={t("set.goOn")} />;
  if (last?.mark === "wrong") {
    return (
      <Remark tone="bad" headline={t("lesson.wrong", { point: last.point })}>
        {prompt}
      </Remark>
    );
  }

  const headline = (
    <>
      <StoneIcon color={exercise.first} />{" "}
      {t("lesson.youAre", { color: t(`color.${exercise.first}`) })}
    </>
  );
  return <Remark headline={headline}>{prompt}</Remark>;
}

interface Props {
  club: string;
  all: ClassExercise[];
  exercise: ClassExercise;
}

function ExerciseDesk({ club, all, exercise }: Props): JSX.Element {
  const [{ moves, last }, setTry] = useState<Try>({ moves: [] });
  const position = withMoves(positionIn(exercise), ...moves);
  const isWaiting = last !== undefined && !last.mark;
  const isSolved = last?.mark === "solved";

  const index = all.indexOf(exercise);
  const onward = all[index + 1];
  const title = t("set.place", { number: index + 1, count: all.length });

  const play = (point: Point): void => {
    if (!isPlayable(position, point)) return;
    const played = [...moves, point];
    const path = exerciseRoute(club, exercise.id, "attempts");

    setTry({ moves, last: { point } });
    requestAsMe<MarkedAttempt>("POST", path, { moves: played }).then(
      ({ mark, reply }) => {
        const kept = mark === "wrong" ? moves : played.concat(reply ?? []);
        setTry({ moves: kept, last: { point, mark } });
      },
      (failure: unknown) => {
        setTry({ moves });
        notifyRefusal(failure);
      },
    );
  };

  const controls = (
    <>
      <Button icon="book" onClick={() => navigate(`${pathTo("club", club)}?view=exercises`)}>
        {t("view.exercises")}
      </Button>
      {onward && (
        <Button
          look={isSolved ? "primary" : "plain"}
          icon="next"
          onClick={() => navigate(linkToExercise(club, onward))}
        >
          {t("set.next")}
        </Button>
      )}
    </>
  );
  const wrong = last?.mark === "wrong" ? [last.point] : [];

  return (
    <Desk
      title={title}
      position={isWaiting ? withMoves(position, last.point) : position}
      numberedFrom={0}
      marks={wrong.map((at) => ({ at, kind: "wrong", words: t("lesson.wrong", { point: at }) }))}
      onPick={isWaiting || isSolved ? null : play}
      controls={controls}
      remark={<Verdict exercise={exercise} last={last} />}
      isBrief
    >
      <small class="where">
        {title} · {t(`rule.${exercise.rule}`)}
      </small>
    </Desk>
  );
}

function Exercises({ club }: { club: string }): JSX.Element {
  const loading = useLoaded(club, () => fetchExercises(club));
  const id = route.value.query.get("id");

  const show = (all: ClassExercise[]): JSX.Element => {
    const exercise = all.find((each) => each.id === id);
    if (!exercise) return <DeadEnd title={t("view.exercises")} text={t("set.gone")} />;
    return <ExerciseDesk key={id} club={club} all={all} exercise={exercise} />;
  };
  return <Loaded from={loading}>{show}</Loaded>;
}

export function ExercisePage({ parameter }: { parameter: string }): JSX.Element {
  return (
    <WithLogin title={t("view.exercises")} text={t("set.needsLogin")}>
      <Exercises club={parameter} />
    </WithLogin>
  );
}
