// The games of the best-placed players.
import type { JSX } from "preact";

import type { GamePage, GameState } from "../api/messages";
import { LiveBoards } from "../components/LiveBoards";
import { getAsMe } from "../online/session";
import { tournamentRoute } from "../online/tournament-games";

export function TopBoards({ id, limit }: { id: string; limit: number }): JSX.Element {
  const load = async (): Promise<GameState[]> =>
    (await getAsMe<GamePage>(tournamentRoute(id, "games"), { limit })).games;
  return <LiveBoards load={load} />;
}
