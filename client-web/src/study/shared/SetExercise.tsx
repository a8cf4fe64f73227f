// A teacher makes the position on the board an exercise, whose answers are the study's lines.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Club, NewExercise } from "../../api/messages";
import { t } from "../../i18n/words";
import { exerciseLimits } from "../../limits";
import { fetchClubs } from "../../online/clubs";
import { hasRole } from "../../online/roles";
import { requestAsMe } from "../../online/session";
import { colorAt, stonesIn } from "../../positions/positions";
import { Refusal } from "../../refusal";
import type { Color, Move, Point, Position } from "../../terms";
import { Button, Segments, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Loaded, useLoaded } from "../../ui/loading";
import { notify } from "../../ui/notices";
import { Select } from "../../ui/Select";
import { TextArea } from "../../ui/TextArea";
import type { Editing } from "../analysis/editing";
import { exerciseRoute } from "./exercises";

interface Props {
  editing: Editing;
  onClose: () => void;
}

const lengths = ["move", "line"] as const;

/** The class of the last exercise, since a teacher sets several in a row. */
let lastClass = "";

function upToPass(line: Move[]): Point[] {
  const stones = line.includes("pass") ? line.slice(0, line.indexOf("pass")) : line;
  return stones.slice(0, exerciseLimits.plies);
}

/** Each next move of the study, with its main line. */
function linesFrom({ study, view }: Editing): Point[][] {
  const { setUp, ply } = view;
  const lines = view.next.map((move) => {
    const moves = [...view.moves.slice(0, ply), move];
    return upToPass(study.module.view({ moves, setUp, ply }).moves.slice(ply));
  });
  return lines.filter((line) => line.length > 0);
}

function exerciseOf(position: Position, prompt: string, lines: Point[][]): NewExercise {
  const stonesOf = (wanted: Color): Point[] =>
    stonesIn(position).flatMap(({ at, color }) => (color === wanted ? [at] : []));
  return {
    prompt,
    rule: position.rule,
    size: position.size,
    black: stonesOf("black"),
    white: stonesOf("white"),
    first: colorAt(position, position.moves.length),
    solutions: lines.map((moves) => ({ moves })),
  };
}

function Choices({ editing, classes, onClose }: Props & { classes: Club[] }): JSX.Element {
  const { position, view } = editing;
  const { comment } = view.notes;
  const [lines] = useState(() => linesFrom(editing));
  const [club, setClub] = useState((classes.find(({ id }) => id === lastClass) ?? classes[0])?.id);
  const [prompt, setPrompt] = useState([...comment].slice(0, exerciseLimits.prompt).join(""));
  const [right, setRight] = useState([0]);
  const [length, setLength] = useState<(typeof lengths)[number]>("move");

  if (!club) return <p>{t("set.noClass")}</p>;
  if (lines.length === 0) return <p>{t("set.noAnswer")}</p>;

  const cut = (line: Point[]): Point[] => (length === "move" ? line.slice(0, 1) : line);
  const send = async (): Promise<void> => {
    const chosen = lines.filter((_, index) => right.includes(index)).map(cut);
    if (chosen.length === 0 || chosen.length > exerciseLimits.solutions) {
      throw new Refusal("answer_count");
    }
    await requestAsMe("POST", exerciseRoute(club), exerciseOf(position, prompt.trim(), chosen));
    lastClass = club;
    notify(() => t("set.done"));
    onClose();
  };

  return (
    <Form action={t("set.action")} onSubmit={send}>
      <Select
        label={t("set.class")}
        options={classes.map(({ id }) => id)}
        value={club}
        wording={(chosen) => classes.find(({ id }) => id === chosen)?.name ?? ""}
        onChange={setClub}
      />
      <TextArea
        label={t("set.prompt")}
        rows={2}
        maxLength={exerciseLimits.prompt}
        placeholder={t("set.usualPrompt")}
        value={prompt}
        onInput={({ currentTarget }) => setPrompt(currentTarget.value)}
      />
      <Segments
        label={t("set.length")}
        options={lengths}
        value={length}
        wording={(option) => t(`set.length.${option}`)}
        onChange={setLength}
      />
      {lines.map((line, index) => (
        <Switch
          label={t("set.isRight", { point: line[0] ?? "" })}
          hint={length === "line" ? line.join(" ") : undefined}
          checked={right.includes(index)}
          onChange={(isOn) => setRight(isOn ? [...right, index] : right.filter((i) => i !== index))}
        />
      ))}
    </Form>
  );
}

function ExerciseDialog(props: Props): JSX.Element {
  const classes = useLoaded("", async () =>
    (await fetchClubs()).filter((it) => it.class && it.owner),
  );
  return (
    <Dialog title={t("set.title")} onClose={props.onClose}>
      <Loaded from={classes}>{(found) => <Choices {...props} classes={found} />}</Loaded>
    </Dialog>
  );
}

export function SetExercise({ editing }: { editing: Editing }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!hasRole("teacher")) return null;

  return (
    <>
      <Button icon="bulb" onClick={() => setOpen(true)}>
        {t("set.title")}
      </Button>
      {isOpen && <ExerciseDialog editing={editing} onClose={() => setOpen(false)} />}
    </>
  );
}
