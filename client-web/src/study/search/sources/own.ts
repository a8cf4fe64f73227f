// The search in the player's own finished games: those of this device, and those played online.
import type { GamePage, GameState } from "../../../api/messages";
import type { Query } from "../../../api/rest";
import { opponentText } from "../../../game-screen/local/status";
import { numberText } from "../../../i18n/wording";
import { t } from "../../../i18n/words";
import { largestPage, ownGamesSearched } from "../../../limits";
import type { PastGame } from "../../../local/history";
import { getAsMe } from "../../../online/session";
import type { Shelf } from "../worker";
import { describedAmong, type Played, playedOnline, shelfOf } from "./played";
import { findOn, type Source } from "./source";

/** The online games that have been fetched in this visit, newest first, and whose they are. */
let fetched = { token: "", games: [] as GameState[] };

/** Asks for pages until one has nothing new. */
async function fetchOnline(token: string): Promise<void> {
  if (fetched.token !== token) fetched = { token, games: [] };
  const mine = fetched;
  const known = new Set(mine.games.map(({ game }) => game));
  const added: GameState[] = [];

  let cursor: string | null = null;
  do {
    const query: Query = { status: "ended", cursor, limit: largestPage };
    const { games, next } = await getAsMe<GamePage>("me/games", query);
    const news = games.filter(({ game }) => !known.has(game));
    added.push(...news);
    cursor = news.length > 0 ? next : null;
  } while (cursor && added.length < ownGamesSearched);

  const byId = new Map([...added, ...mine.games].map((state) => [state.game, state]));
  mine.games = [...byId.values()].slice(0, ownGamesSearched);
}

/** With a word on those that are missing. */
async function onlineGames(token: string): Promise<{ games: GameState[]; caveat?: string }> {
  try {
    await fetchOnline(token);
  } catch {
    return { games: fetched.games, caveat: t("search.ownOffline") };
  }

  const { games } = fetched;
  if (games.length < ownGamesSearched) return { games };
  return { games, caveat: t("search.ownLatest", { games: numberText(ownGamesSearched) }) };
}

function playedHere(game: PastGame): Played {
  const [you, rival] = [t("player.you"), opponentText(game)];
  const titles = { black: `${you} – ${rival}`, white: `${rival} – ${you}` };
  return { ...game, title: game.color ? titles[game.color] : rival, time: game.endedAt };
}

interface Gathered {
  games: Played[];
  shelf: Shelf;
  caveat?: string;
}

async function gather(here: PastGame[], token: string | null): Promise<Gathered> {
  const online = token ? await onlineGames(token) : { games: [] };
  const games = [...here.map(playedHere), ...online.games.map(playedOnline)]
    .filter(({ result }) => result && result.reason !== "aborted" && result.reason !== "no_show")
    .sort((a, b) => b.time - a.time);
  return { ...online, games, shelf: await shelfOf(games) };
}

/** `token` is that of the account or the guest, if the server has met this device. */
export function ownGames(here: PastGame[], token: string | null): Source {
  let gathered: Promise<Gathered> | undefined;

  return async (query, signal) => {
    const { games, shelf, caveat } = await (gathered ??= gather(here, token));
    const findings = await findOn(shelf, query, signal, (hit) => describedAmong(games, hit));
    return { ...findings, caveat };
  };
}
