// The pages about other players, past games and getting in without a password. They are fetched
// together when the first is shown.
export { CardPage } from "../pages/account/CardPage";
export { FirstHostPage } from "../pages/account/FirstHostPage";
export { RecoverPage, ResetPage } from "../pages/account/NewPasswordPages";
export { HistoryPage, PastGamePage } from "../pages/local/HistoryPage";
export { GamePage } from "../pages/online/GamePage";
export { LobbyPage } from "../pages/online/LobbyPage";
export { LeaderboardPage } from "../pages/players/LeaderboardPage";
export { PlayerPage } from "../pages/players/PlayerPage";

/** Imported from here, clubs find what they share with these pages in this file, and not a third. */
export function loadClubs(): Promise<typeof import("../clubs/clubs-annex")> {
  return import("../clubs/clubs-annex");
}
