// Starts the app, once the rules and its phrases are here.
import "./styles/main.css";

import { render } from "preact";

import { App } from "./app/App";
import { startAppearance } from "./app/appearance";
import { startDoubleTaps } from "./app/double-taps";
import { startFocusRescue } from "./app/focus";
import { startTitle } from "./app/tab-title";
import { startUpdates } from "./app/updates";
import { loadRules } from "./engine/rules";
import { startLanguage } from "./i18n/language";
import { t } from "./i18n/words";
import { startClaims } from "./local/claims";
import { startFiling } from "./local/filing";
import { startHistory } from "./local/history";
import { startJournals } from "./local/journals";
import { startKnownServer } from "./local/known-server";
import { startCalendar } from "./local/progress";
import { startProgressSync } from "./local/progress-sync";
import { startReleasedProgress } from "./local/released-progress";
import { keepFinishedGames } from "./local/saved-games";
import { needsServer, startRouter } from "./navigation/router";
import { startAccountNotices } from "./online/account-notices";
import { startGamesAtStake } from "./online/at-stake";
import { startChallenges } from "./online/challenges";
import { startChat } from "./online/chat";
import { startConnection } from "./online/connection";
import { startGames } from "./online/games";
import { startLostSeat } from "./online/lost-seat";
import { startOwnProfile } from "./online/own-profile";
import { startSeeking } from "./online/seeking";
import { startTournamentGames } from "./online/tournament-games";
import { DeadEnd } from "./ui/Page";

const root = document.getElementById("app") ?? document.body;

function start(): void {
  startRouter();
  startDoubleTaps();
  startFocusRescue();
  startTitle();
  startKnownServer();
  startJournals();
  startReleasedProgress();
  startCalendar();
  startHistory();
  keepFinishedGames();
  startFiling();
  startClaims();
  startProgressSync();
  startChat();
  startGames();
  startGamesAtStake();
  startLostSeat();
  startOwnProfile();
  startAccountNotices();
  startSeeking();
  startTournamentGames();
  startChallenges();
  startConnection(() => needsServer.value);
  render(<App />, root);
  startUpdates();
}

startAppearance();
Promise.all([loadRules(), startLanguage()]).then(start, () => {
  render(<DeadEnd title={t("state.crashed")} text={t("state.noRules")} />, root);
});
