// A seek for a game to play now, and the way to the board when any game starts.
import { signal } from "@preact/signals";

import type { GameState, ServerEvent, Terms } from "../api/messages";
import { pairingText } from "../i18n/wording";
import { t } from "../i18n/words";
import { type PageName, pathTo } from "../navigation/paths";
import { navigate, route } from "../navigation/router";
import { codeOf } from "../refusal";
import { isSlow } from "../terms";
import { notify, notifyRefusal } from "../ui/notices";
import { connection, follow, sendFleeting, sendIfOpen } from "./connection";
import { gameOnShow, isAtOwnGame, liveGames } from "./games";
import { getAsMe, identity } from "./session";

export interface Seek {
  terms: Terms;
  /** By `performance.now()`. */
  since: number;
}

/** What the player is waiting for. A seek for a slow game needs no waiting, and is not here. */
export const seeking = signal<Seek | null>(null);

/** A seek ends when the player goes anywhere else. */
const waitingRooms: (PageName | null)[] = ["lobby", "puzzles", "puzzle"];

/** Whom the server last greeted, and their unfinished games at that time. */
let greeted: { id?: string | null; games: string[] } = { games: [] };
/** Null until the seek has been sent, as no game can have come of it before. */
let gamesBeforeSeek: Set<string> | null = null;
/** Games that have started, or may have while the connection was lost, until their states arrive. */
let inDoubt = new Set<string>();

function postSeek(wanted: Seek): void {
  if (connection.peek() !== "open") return;

  gamesBeforeSeek = new Set([...greeted.games, ...liveGames.value.keys()]);
  sendFleeting({ type: "seek", ...wanted.terms }).catch((error: unknown) => {
    // The next connection takes the seek up, if it is still wanted.
    if (codeOf(error) === "cancelled") return;
    if (seeking.value === wanted) seeking.value = null;
    notifyRefusal(error);
  });
}

export function stopSeeking(): void {
  if (seeking.value) sendIfOpen({ type: "cancel_seek", ...seeking.value.terms });
  seeking.value = null;
}

export function seek(terms: Terms): void {
  stopSeeking();
  gamesBeforeSeek = null;
  seeking.value = { terms, since: performance.now() };
  postSeek(seeking.value);
}

/** A new game is aborted if nobody moves, so it takes the screen from all but another game. */
export function goToStarted(game: string): void {
  // The server would keep the seek if it or the game has no clock.
  stopSeeking();

  const { page, parameter } = route.value;
  if (page === "game" && parameter === game) return;

  if (isAtOwnGame.value) notify(() => t("game.anotherStarted"));
  else navigate(pathTo("game", game));
}

/** A slow game can wait, so it takes only an idle lobby, or the game whose rematch it is. */
function meet(started: GameState): void {
  // A tournament's game has a call of its own, in tournament-games.ts.
  if (started.tournament) return;

  const shown = gameOnShow.value?.state;
  if (isSlow(started) && shown?.game === started.game) return;

  const isIdle = route.value.page === "lobby" && !seeking.value;
  const isRematch =
    shown?.rematch === started.game || shown?.offers.some(({ what }) => what === "rematch");
  if (!isSlow(started) || isIdle || isRematch) goToStarted(started.game);
  else notify(() => t("slow.started", { players: pairingText(started) }));
}

/** A seek ends with its connection, unless it was paired first: with one of the `newGames`. */
async function resumeSeek(wanted: Seek, newGames: string[]): Promise<void> {
  for (const game of newGames) {
    const isOther = await getAsMe<GameState>(`games/${game}`).then(isSlow, () => false);
    if (seeking.value !== wanted) return;
    if (!isOther) return goToStarted(game);
  }
  postSeek(wanted);
}

function connected(games: string[]): void {
  const id = identity.value?.player_id;
  const isBack = id === greeted.id;
  greeted = { id, games };

  const wasInPlay = (game: string): boolean =>
    liveGames.value.get(game)?.state.status === "playing";
  inDoubt = new Set(games.filter((game) => isBack && (inDoubt.has(game) || !wasInPlay(game))));

  const newGames = games.filter((game) => isBack && gamesBeforeSeek?.has(game) === false);
  if (seeking.value) void resumeSeek(seeking.value, newGames);
}

function heard(event: ServerEvent): void {
  if (event.type === "started") {
    const known = liveGames.value.get(event.game)?.state;
    // An invitation's state has an empty seat until the next one arrives.
    if (known?.status === "playing") meet(known);
    else inDoubt.add(event.game);
  }
  if (event.type !== "state" || !inDoubt.delete(event.game)) return;
  if (event.status === "playing" && event.abort_in_ms !== null) meet(event);
}

export function startSeeking(): void {
  follow({ connected, heard });
  route.subscribe(({ page }) => {
    if (!waitingRooms.includes(page)) stopSeeking();
  });
}
