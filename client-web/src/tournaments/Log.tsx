// What the organisers did, for all to see.
import type { JSX } from "preact";

import type { TournamentAction, TournamentLog } from "../api/messages";
import { dateText, playerText } from "../i18n/wording";
import { t, tOr } from "../i18n/words";
import { getAsMe } from "../online/session";
import { tournamentRoute } from "../online/tournament-games";
import { Loaded, Paged, type Slice } from "../ui/loading";
import { type TournamentProps, usePart } from "./following";
import { entrantText, playersText, resultText } from "./wording";

function deedText({ action, name, opponent, round, board, was, result }: TournamentAction): string {
  if (action !== "result" || !name || !result) {
    return tOr(`deed.${action}`, action, { name: entrantText(name ?? "") });
  }

  const values = {
    round: round ?? 0,
    board: board ?? 0,
    players: playersText({ first: name, second: opponent }),
    result: resultText(result),
  };
  return was ? t("deed.corrected", { ...values, was: resultText(was) }) : t("deed.set", values);
}

function LogRow(line: TournamentAction): JSX.Element {
  return (
    <li class="row">
      <div>
        <span>{deedText(line)}</span>
        <small>
          <strong>{playerText(line.by)}</strong> · {dateText(line.at, "short")}
        </small>
      </div>
    </li>
  );
}

export function Log({ tournament }: TournamentProps): JSX.Element {
  const latest = usePart<TournamentLog>(tournament, ["log"]);

  const show = (first: TournamentLog): JSX.Element => {
    const load = async (cursor: string | null): Promise<Slice<TournamentAction>> => {
      const path = tournamentRoute(tournament.id, "log");
      const { actions, next } = cursor ? await getAsMe<TournamentLog>(path, { cursor }) : first;
      return { items: actions, next };
    };
    // The list begins afresh only when it has a new line.
    return (
      <Paged key={JSON.stringify(first.actions[0])} load={load} whenEmpty={t("deed.none")}>
        {(lines) => <ul class="rows">{lines.map(LogRow)}</ul>}
      </Paged>
    );
  };
  return <Loaded from={latest}>{show}</Loaded>;
}
