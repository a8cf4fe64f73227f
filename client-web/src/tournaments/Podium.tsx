// The first three of a tournament that has ended.
import type { JSX } from "preact";

import type { TournamentStandings } from "../api/messages";
import { t } from "../i18n/words";
import { Icon } from "../ui/Icon";
import { type TournamentProps, usePart } from "./following";
import { EntrantLink } from "./Standings";
import { scoreText } from "./wording";

export function Podium({ tournament }: TournamentProps): JSX.Element {
  const best = usePart<TournamentStandings>(tournament, ["standings"], { limit: 3 });

  return (
    <ol class="podium" aria-label={t("tournament.podium")}>
      {best.value?.entries.map((entrant) => (
        <li key={entrant.number} data-rank={entrant.rank}>
          <Icon name="trophy" />
          <EntrantLink {...entrant} />
          <small>{t("entrant.points", { score: scoreText(entrant.score) })}</small>
          <strong class="step">{entrant.rank}</strong>
        </li>
      ))}
    </ol>
  );
}
