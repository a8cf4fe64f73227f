// The pages about other players and past games, which are fetched together when the first is shown.
export { HistoryPage, PastGamePage } from "../pages/local/HistoryPage";
export { GamePage } from "../pages/online/GamePage";
export { LobbyPage } from "../pages/online/LobbyPage";
export { LeaderboardPage } from "../pages/players/LeaderboardPage";
export { PlayerPage } from "../pages/players/PlayerPage";
