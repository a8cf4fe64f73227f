// A class's exercises. A pupil sees which they have solved, and a teacher who has solved each.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ClassExercise, Club, ExerciseResult, ExerciseResults } from "../../api/messages";
import { Picture } from "../../board/Picture";
import { t } from "../../i18n/words";
import { listPollMs } from "../../limits";
import { getAsMe, requestAsMe } from "../../online/session";
import { colors } from "../../terms";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Loaded } from "../../ui/loading";
import { Card } from "../../ui/Page";
import { usePolled } from "../../ui/polling";
import { exerciseRoute, fetchExercises, linkToExercise } from "./exercises";

interface Props {
  club: Club;
  exercise: ClassExercise;
  number: number;
  onChange: () => void;
}

function ResultTable({ pupils }: { pupils: ExerciseResult[] }): JSX.Element {
  const byName = [...pupils].sort((a, b) => a.real_name.localeCompare(b.real_name));
  return (
    <table class="standings">
      <thead>
        <tr>
          <th class="name">{t("set.pupil")}</th>
          <th>{t("set.isSolved")}</th>
          <th>{t("set.mistakes")}</th>
        </tr>
      </thead>
      <tbody>
        {byName.map(({ name, real_name, solved_at, mistakes }) => (
          <tr key={name}>
            <th scope="row">
              <bdi>{real_name}</bdi>
            </th>
            <td>{t(solved_at ? "set.yes" : "set.notYet")}</td>
            <td>{mistakes}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Results({ club, exercise, number, ...on }: Props & { onClose: () => void }): JSX.Element {
  const route = exerciseRoute(club.id, exercise.id);
  const results = usePolled(() => getAsMe<ExerciseResults>(`${route}/results`), listPollMs);

  return (
    <Dialog title={t("set.number", { number })} onClose={on.onClose}>
      {exercise.solutions?.map(({ moves }) => (
        <small>{t("set.answer", { moves: moves.join(" ") })}</small>
      ))}
      <Loaded from={results}>{({ pupils }) => <ResultTable pupils={pupils} />}</Loaded>
      <Form
        action={t("set.delete")}
        look="danger"
        warning={t("set.delete.text")}
        onSubmit={() => requestAsMe("DELETE", route).then(on.onChange)}
      />
    </Dialog>
  );
}

function Row(props: Props): JSX.Element {
  const { club, exercise, number } = props;
  const [showsResults, setShowsResults] = useState(false);
  const stones = colors.flatMap((color) => exercise[color].map((at) => ({ at, color })));
  const tally = { solved: exercise.solvers ?? 0, count: club.members - club.owners.length };

  return (
    <li>
      <a class="row" href={linkToExercise(club.id, exercise)}>
        <Picture size={exercise.size} stones={stones} />
        <div>
          <strong>{t("set.number", { number })}</strong>
          <small>
            <bdi>{exercise.prompt}</bdi>
          </small>
        </div>
        {exercise.solved && <span class="badge good">{t("set.isSolved")}</span>}
      </a>
      {club.owner && <Button onClick={() => setShowsResults(true)}>{t("set.tally", tally)}</Button>}
      {showsResults && <Results {...props} onClose={() => setShowsResults(false)} />}
    </li>
  );
}

export function ClassExercises({ club }: { club: Club }): JSX.Element {
  const loading = usePolled(() => fetchExercises(club.id), listPollMs);

  const show = (all: ClassExercise[]): JSX.Element => {
    if (all.length === 0) return <p class="empty">{t(club.owner ? "set.howTo" : "set.none")}</p>;
    return (
      <ul class="rows">
        {all.map((exercise, index) => (
          <Row
            key={exercise.id}
            {...{ club, exercise }}
            number={index + 1}
            onChange={loading.reload}
          />
        ))}
      </ul>
    );
  };
  return (
    <Card>
      <Loaded from={loading}>{show}</Loaded>
    </Card>
  );
}
