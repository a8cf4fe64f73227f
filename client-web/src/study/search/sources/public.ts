// The search in the server's public games.
import type { ExploredPosition, GamePage } from "../../../api/messages";
import { explorerPauseMs, pageSize } from "../../../limits";
import { getAsMe } from "../../../online/session";
import { codeOf, Refusal } from "../../../refusal";
import type { Slice } from "../../../ui/loading";
import { setUpMoves } from "../../records/positions";
import { describedAmong, playedOnline, shelfOf } from "./played";
import { type Findings, type FoundGame, type Query, scan, type Source } from "./source";

const ownWords: Record<string, string> = {
  unreachable: "explorer_offline",
  not_found: "no_explorer",
};

function reworded(error: unknown): never {
  const code = ownWords[codeOf(error) ?? ""];
  throw code ? new Refusal(code) : error;
}

async function explore(query: Query, signal: AbortSignal): Promise<Findings> {
  await new Promise((resolve) => setTimeout(resolve, explorerPauseMs));
  if (signal.aborted) throw new Refusal("cancelled");

  const { rule, size } = query.position;
  const moves = [...setUpMoves(query.position), ...query.position.moves];
  const asked = { rule: query.isAnyRule ? null : rule, size, moves: moves.join("") };
  const counts = await getAsMe<ExploredPosition>("explorer", asked).catch(reworded);

  // The server gives games as they were played. A search in them turns each to match the board.
  const list = async (cursor: string | null): Promise<Slice<FoundGame>> => {
    const paged = { ...asked, cursor, limit: pageSize };
    const page = await getAsMe<GamePage>("explorer/games", paged).catch(reworded);
    const games = page.games.map(playedOnline);
    const { found } = await scan(await shelfOf(games), query);
    return { items: found.map((hit) => describedAmong(games, hit)), next: page.next };
  };
  return { ...counts, list };
}

/** A new source each time, so that opening it again asks again. */
export function publicGames(): Source {
  return (query, signal) => explore(query, signal);
}
