// The organiser's screen: results, players, and the tournament itself.
import type { JSX } from "preact";

import type { Tournament } from "../../api/messages";
import { fetchAllMembers } from "../../clubs/requests";
import { t } from "../../i18n/words";
import { tournamentPollMs } from "../../limits";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { type Fields, Form } from "../../ui/Form";
import { notify } from "../../ui/notices";
import { Card } from "../../ui/Page";
import { usePolled } from "../../ui/polling";
import type { TournamentProps } from "../following";
import type { RealNames } from "../wording";
import { NameField, nameIn } from "./name-field";
import { Players } from "./Players";
import { Results } from "./Results";

/** The server tells them only to the class's teachers. */
async function fetchRealNames({ club }: Tournament): Promise<RealNames> {
  const members = club?.class ? await fetchAllMembers(club.id) : [];
  return new Map(members.map(({ name, real_name }) => [name, real_name]));
}

function Changes({ tournament }: TournamentProps): JSX.Element {
  const { change, name, status, starts_at, weekly } = tournament;
  const rename = async (field: Fields): Promise<void> => {
    await change("PUT", [], { name: nameIn(field) });
    notify(() => t("organise.renamed"));
  };
  const callOff = async (): Promise<void> => {
    await change("DELETE", []);
    navigate(pathTo("tournaments"), { replace: true });
  };

  return (
    <Card title={t("page.settings")}>
      <Form key={name} action={t("organise.rename")} look="plain" onSubmit={rename}>
        <NameField name={name} />
      </Form>
      {status === "waiting" && starts_at && (
        <Form
          action={t(weekly ? "organise.stopWeekly" : "making.weekly")}
          look="plain"
          onSubmit={() => change("PUT", [], { weekly: !weekly })}
        />
      )}
      {status === "waiting" ? (
        <Form
          action={t("organise.callOff")}
          look="danger"
          warning={t("organise.callOff.text")}
          onSubmit={callOff}
        />
      ) : (
        <Form
          action={t("organise.end")}
          look="danger"
          warning={t("organise.end.text")}
          onSubmit={() => change("POST", ["end"])}
        />
      )}
    </Card>
  );
}

function Running({ tournament }: TournamentProps): JSX.Element {
  // A pupil who joins may be new to the class.
  const cue = String(tournament.players);
  const realNames = usePolled(() => fetchRealNames(tournament), tournamentPollMs, cue).value;
  const isOver = tournament.status === "ended";

  return (
    <>
      {tournament.round > 0 && (
        <Card title={t("results.title")}>
          <Results tournament={tournament} realNames={realNames} />
        </Card>
      )}
      {!isOver && (
        <Card title={t("tournament.players", { count: tournament.players })}>
          <Players tournament={tournament} realNames={realNames} />
        </Card>
      )}
    </>
  );
}

/** A moderator gets only the settings. */
export function Organising({ tournament }: TournamentProps): JSX.Element {
  return (
    <>
      {tournament.may_organise && <Running tournament={tournament} />}
      {tournament.status !== "ended" && <Changes tournament={tournament} />}
    </>
  );
}
