// Leads a pupil to the exercises that they have yet to solve.
import type { JSX } from "preact";

import type { ClassExercise, Club } from "../../api/messages";
import { t } from "../../i18n/words";
import { fetchClubs } from "../../online/clubs";
import { account, isPupil } from "../../online/session";
import { useLoaded } from "../../ui/loading";
import { Card } from "../../ui/Page";
import { fetchExercises, linkToExercise } from "./exercises";

async function unsolvedIn(club: Club): Promise<{ club: Club; unsolved: ClassExercise[] }> {
  return { club, unsolved: (await fetchExercises(club.id)).filter(({ solved }) => !solved) };
}

export function WaitingExercises(): JSX.Element | null {
  const { value: classes } = useLoaded(`${isPupil.value} ${account.value?.token}`, async () =>
    isPupil.value ? Promise.all((await fetchClubs()).map(unsolvedIn)) : [],
  );
  if (!classes?.some(({ unsolved }) => unsolved.length > 0)) return null;

  return (
    <Card title={t("set.waiting")}>
      <ul class="rows">
        {classes.map(
          ({ club, unsolved }) =>
            unsolved[0] && (
              <li key={club.id}>
                <a class="row" href={linkToExercise(club.id, unsolved[0])}>
                  <div>
                    <strong>
                      <bdi>{club.name}</bdi>
                    </strong>
                    <small>{t("set.unsolved", { count: unsolved.length })}</small>
                  </div>
                </a>
              </li>
            ),
        )}
      </ul>
    </Card>
  );
}
