// A tournament's particulars, its link and its files.
import type { JSX } from "preact";

import type { Tournament } from "../api/messages";
import { requestFile } from "../api/rest";
import { LocalLinkNote } from "../components/LocalLinkNote";
import { PlayerLink } from "../components/players";
import { saveFile } from "../device/save-file";
import { spreadsheetQuery } from "../i18n/spreadsheets";
import { dateText } from "../i18n/wording";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { publicRoot } from "../online/server-info";
import { identity } from "../online/session";
import { tournamentRoute } from "../online/tournament-games";
import { Button } from "../ui/controls";
import { CopyField } from "../ui/CopyField";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/notices";
import { Card, Fact } from "../ui/Page";
import type { TournamentProps } from "./following";
import { durationText } from "./wording";

export function linkToTournament({ id }: Tournament): string {
  return publicRoot.value + pathTo("tournament", id);
}

async function download({ id, name }: Tournament, format: string): Promise<void> {
  const options = { token: identity.value?.token, query: { format, ...spreadsheetQuery() } };
  saveFile(await requestFile("GET", tournamentRoute(id, "export"), options), `${name}.${format}`);
}

function Facts({ tournament }: TournamentProps): JSX.Element {
  const { organiser, club, starts_at, round_break_s, weekly, listed } = tournament;
  const audience = club ? (
    <a href={pathTo("club", club.id)}>{club.name}</a>
  ) : (
    t(listed ? "audience.open" : "audience.link")
  );

  return (
    <dl class="facts">
      <Fact label={t("about.organiser")}>
        <PlayerLink name={organiser} />
      </Fact>
      <Fact label={t("audience.label")}>{audience}</Fact>
      {starts_at && (
        <Fact label={t(weekly ? "about.weekly" : "about.start")}>
          {dateText(starts_at, "short")}
        </Fact>
      )}
      {round_break_s !== null && (
        <Fact label={t("making.break")}>{durationText(round_break_s)}</Fact>
      )}
    </dl>
  );
}

export function About({ tournament }: TournamentProps): JSX.Element {
  const { id, status, real_boards } = tournament;
  const formats = real_boards ? (["csv", "trf"] as const) : (["csv", "trf", "sgf", "rif"] as const);

  return (
    <Card>
      <Facts tournament={tournament} />
      <CopyField label={t("about.link")} text={linkToTournament(tournament)} />
      {tournament.may_organise && <LocalLinkNote />}
      <a class="button" href={pathTo("projector", id)}>
        <Icon name="eye" />
        {t("about.projector")}
      </a>
      {status !== "waiting" && (
        <div class="buttons fill">
          {formats.map((format) => (
            <Button icon="download" onClick={() => attempt(download(tournament, format))}>
              {format.toUpperCase()}
            </Button>
          ))}
        </div>
      )}
      <small>
        <a href={pathTo("tournamentHelp")}>{t("help.tournamentHelp")}</a>
      </small>
    </Card>
  );
}
