// The tournaments that the player can see: being played, to come, and ended.
import type { JSX } from "preact";

import { mayMakeTournament, NewTournamentLink, TournamentList } from "../components/tournaments";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { hasRole } from "../online/roles";
import { Page } from "../ui/Page";

export function TournamentsPage(): JSX.Element {
  // A teacher can always make one for their class.
  const mayMake = mayMakeTournament() || hasRole("teacher");

  return (
    <Page title={t("page.tournaments")} aside={mayMake && <NewTournamentLink />}>
      {(["playing", "waiting", "ended"] as const).map((status) => (
        <TournamentList title={t(`tournament.${status}`)} query={{ status }} />
      ))}
      <small>
        <a href={pathTo("tournamentHelp")}>{t("help.tournamentHelp")}</a>
      </small>
    </Page>
  );
}
