// An account's wins over the computer, each of which can be looked at and voided.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ExportedResult, ManagedPlayer, ManagedResults } from "../../api/messages";
import { dateText, pointsText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { outranks } from "../../online/roles";
import { Paged } from "../../ui/loading";
import { Card } from "../../ui/Page";
import { Action } from "../Action";
import { change, pagesOf, playerPath } from "../requests";

interface Props {
  player: ManagedPlayer;
  onDone: () => void;
}

export function Wins({ player, onDone }: Props): JSX.Element {
  // A win that was pending had no points, so the player's do not show that it has been voided.
  const [voids, setVoids] = useState(0);
  const voided = (): void => {
    setVoids(voids + 1);
    onDone();
  };

  const row = ({ id, level, status, points, moves, created_at }: ExportedResult): JSX.Element => {
    const title = `${t(`level.${level}`)} · ${dateText(created_at, "short")}`;
    const counts = status === "accepted" || status === "pending";
    return (
      <li key={id} class="row">
        <div>
          <a href={`${pathTo("review")}#moves=${moves.join("")}`}>{title}</a>
          <small>{status === "accepted" ? pointsText(points) : t(`wins.${status}`)}</small>
        </div>
        {counts && outranks(player.role) && (
          <Action
            label={t("act.void")}
            subject={title}
            text={t("act.void.text")}
            isDangerous
            work={() => change("POST", `results/${encodeURIComponent(id)}/void`)}
            onDone={voided}
          />
        )}
      </li>
    );
  };
  const load = pagesOf(playerPath(player.name, "results"), (page: ManagedResults) => page.results);

  return (
    <Card title={t("history.wins")}>
      <Paged key={`${player.points} ${voids}`} load={load} whenEmpty={t("wins.none")}>
        {(wins) => <ul class="rows">{wins.map(row)}</ul>}
      </Paged>
    </Card>
  );
}
