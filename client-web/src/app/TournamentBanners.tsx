// What follows a tournament's player round the app: a game that waits, or one that they missed.
import type { JSX } from "preact";

import { t } from "../i18n/words";
import { route } from "../navigation/router";
import { isAtOwnGame } from "../online/games";
import { goToStarted } from "../online/seeking";
import { joinTournament, missedTournament, waitingGame } from "../online/tournament-games";
import { Button } from "../ui/controls";
import { attempt } from "../ui/notices";

/** A tournament's own page says all that these banners do. */
function isAtPageOf(tournament: string | null): boolean {
  return route.value.page === "tournament" && route.value.parameter === tournament;
}

export function TournamentGameBanner(): JSX.Element | null {
  const state = waitingGame.value?.state;
  // On a phone it would push another game's controls out of sight.
  if (!state || isAtOwnGame.value || isAtPageOf(state.tournament)) return null;

  return (
    <div class="banner">
      {t("tournament.gameWaits")}
      <Button look="primary" onClick={() => goToStarted(state.game)}>
        {t("tournament.toGame")}
      </Button>
    </div>
  );
}

export function MissedGameBanner(): JSX.Element | null {
  const missed = missedTournament.value;
  if (!missed || route.value.page === "game" || isAtPageOf(missed.id)) return null;

  return (
    <div class="banner challenge">
      <p>
        <strong dir="auto">{missed.name}</strong>
        <small>{t("noShow.paused")}</small>
      </p>
      <div class="buttons">
        <Button onClick={() => (missedTournament.value = null)}>{t("challenge.later")}</Button>
        <Button look="primary" onClick={() => attempt(joinTournament(missed.id))}>
          {t("noShow.back")}
        </Button>
      </div>
    </div>
  );
}
