// A strategy tip as a few moves to find on the board.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Mark } from "../../board/Picture";
import { pointer } from "../../board/threats";
import { StoneIcon } from "../../components/players";
import { type Lesson, lessons, type Step } from "../../engine/facts";
import { lessonEntry } from "../../engine/progress";
import { type PlainKey, t } from "../../i18n/words";
import { addEntries } from "../../local/journals";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { isPlayable, withMoves } from "../../positions/positions";
import type { Point } from "../../terms";
import { Button } from "../../ui/controls";
import { DeadEnd } from "../../ui/Page";
import { Desk, Remark } from "../Desk";

/** What has happened in the step on show. */
interface Progress {
  index: number;
  tried?: Point;
  /** The answer, once the player has asked for it. */
  shown?: Point;
}

function marksOf({ marked, accepted }: Step, { tried, shown }: Progress): Mark[] {
  const marks = marked.map((at): Mark => ({ at, kind: "ring", words: t("lesson.ringed") }));
  if (tried && accepted.includes(tried)) return marks;
  if (tried) marks.push({ at: tried, kind: "wrong", words: t("lesson.wrong", { point: tried }) });
  return shown ? [...marks, pointer(shown)] : marks;
}

function Teaching({ step, tried, shown }: Progress & { step: Step }): JSX.Element {
  const { exercise, position, accepted } = step;
  if (tried && accepted.includes(tried)) {
    return (
      <Remark tone="good" headline={t("study.right")}>
        {t(`exercise.${exercise}.why`)}
      </Remark>
    );
  }

  const task = t(`exercise.${exercise}`);
  if (tried)
    return (
      <Remark tone="bad" headline={t("lesson.wrong", { point: tried })}>
        {task}
      </Remark>
    );

  const turn = t("lesson.youAre", { color: t(`color.${position.first}`) });
  const headline = shown ? t("study.play", { point: shown }) : turn;
  return (
    <Remark
      headline={
        <>
          <StoneIcon color={position.first} /> {headline}
        </>
      }
    >
      {task}
    </Remark>
  );
}

interface ControlsProps {
  /** What comes next, once the step is done. */
  onward: PlainKey | null;
  onGoOn: () => void;
  onShow: () => void;
}

function Controls({ onward, onGoOn, onShow }: ControlsProps): JSX.Element {
  return (
    <>
      <Button icon="book" onClick={() => navigate(pathTo("learn"))}>
        {t("lesson.all")}
      </Button>
      {onward ? (
        <Button look="primary" onClick={onGoOn}>
          {t(onward)}
        </Button>
      ) : (
        <Button icon="bulb" onClick={onShow}>
          {t("study.showMe")}
        </Button>
      )}
    </>
  );
}

function LessonDesk({
  lesson,
  onward,
}: {
  lesson: Lesson;
  onward: Lesson | undefined;
}): JSX.Element | null {
  const [progress, setProgress] = useState<Progress>({ index: 0 });
  const { index, tried } = progress;
  const step = lesson.steps[index];
  if (!step) return null;

  const isRight = tried !== undefined && step.accepted.includes(tried);
  const isLast = index + 1 === lesson.steps.length;
  const place = t("study.place", { number: index + 1, count: lesson.steps.length });
  const title = `${t(`tip.${lesson.tip}`)} · ${place}`;

  const play = (point: Point): void => {
    if (!isPlayable(step.position, point)) return;
    if (isLast && step.accepted.includes(point)) addEntries(lessonEntry(lesson.tip));
    setProgress({ ...progress, tried: point });
  };
  const goOn = (): void => {
    if (isLast) navigate(onward ? pathTo("lesson", onward.tip) : pathTo("puzzles"));
    else setProgress({ index: index + 1 });
  };
  const ending = onward ? "lesson.next" : "page.puzzles";

  return (
    <Desk
      title={title}
      position={isRight ? withMoves(step.position, tried) : step.position}
      numberedFrom={Infinity}
      marks={marksOf(step, progress)}
      onPick={isRight ? null : play}
      controls={
        <Controls
          onward={isRight ? (isLast ? ending : "lesson.goOn") : null}
          onGoOn={goOn}
          onShow={() => setProgress({ index, shown: step.accepted[0] })}
        />
      }
      remark={<Teaching step={step} {...progress} />}
      isBrief
    >
      <small class="where">{title}</small>
    </Desk>
  );
}

export function LessonPage({ parameter }: { parameter: string }): JSX.Element {
  const all = lessons();
  const index = all.findIndex(({ tip }) => tip === parameter);
  const lesson = all[index];
  if (!lesson) return <DeadEnd title={t("state.noPage")} text={t("state.noPageText")} />;
  return <LessonDesk lesson={lesson} onward={all[index + 1]} />;
}
