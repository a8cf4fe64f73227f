// The ways into a game: a seek, a challenge received, and the start of the game itself.
import { computed, signal } from "@preact/signals";

import type { ChallengeEvent, GameState, ServerEvent, Terms } from "../api/messages";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { navigate, route } from "../navigation/router";
import { codeOf } from "../refusal";
import { notify, notifyRefusal } from "../ui/notices";
import { connection, follow, sendFleeting, sendIfOpen } from "./connection";
import { liveGames, ownGames } from "./games";
import { identity } from "./session";

/** The terms on which the player waits for an opponent. */
export const seeking = signal<Terms | null>(null);
export const challenges = signal<ChallengeEvent[]>([]);

/** Whether the page shows a game that the player is in the middle of. */
export const isAtOwnGame = computed(() => {
  const { page, parameter } = route.value;
  const shown = ownGames.value.find(({ state }) => page === "game" && state.game === parameter);
  return shown?.state.status === "playing";
});

/** Whom the server last greeted, and their unfinished games at that time. */
let greeted: { id?: string | null; games: string[] } = { games: [] };
/** Null until the seek has been sent, as no game can have come of it before. */
let gamesBeforeSeek: Set<string> | null = null;
/** Games that may have started while the connection was lost, until their states arrive. */
let inDoubt = new Set<string>();

function postSeek(terms: Terms): void {
  if (connection.peek() !== "open") return;

  gamesBeforeSeek = new Set([...greeted.games, ...liveGames.value.keys()]);
  sendFleeting({ type: "seek", ...terms }).catch((error: unknown) => {
    // The next connection takes the seek up, if it is still wanted.
    if (codeOf(error) === "cancelled") return;
    if (seeking.value === terms) seeking.value = null;
    notifyRefusal(error);
  });
}

export function stopSeeking(): void {
  if (seeking.value) sendIfOpen({ type: "cancel_seek", ...seeking.value });
  seeking.value = null;
}

export function seek(terms: Terms): void {
  stopSeeking();
  gamesBeforeSeek = null;
  seeking.value = terms;
  postSeek(terms);
}

export function dropChallenge(game: string): void {
  challenges.value = challenges.value.filter((challenge) => challenge.game !== game);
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

function connected(games: string[]): void {
  const id = identity.value?.player_id;
  const isBack = id === greeted.id;
  greeted = { id, games };

  const wasInPlay = (game: string): boolean =>
    liveGames.value.get(game)?.state.status === "playing";
  inDoubt = new Set(games.filter((game) => isBack && !wasInPlay(game)));
  challenges.value = [];
  if (!seeking.value) return;

  // A seek ends with its connection, unless it was paired first.
  const paired = games.find((game) => isBack && gamesBeforeSeek?.has(game) === false);
  if (paired) goToStarted(paired);
  else postSeek(seeking.value);
}

function settleDoubt({ game, status, abort_in_ms }: GameState): void {
  if (!inDoubt.delete(game) || status !== "playing" || abort_in_ms === null) return;
  goToStarted(game);
}

function heard(event: ServerEvent): void {
  if (event.type === "state") settleDoubt(event);
  if (event.type === "started") goToStarted(event.game);
  if (event.type === "challenge" || event.type === "challenge_ended") dropChallenge(event.game);
  if (event.type === "challenge") challenges.value = [...challenges.value, event];
}

export function startSeeking(): void {
  follow({ connected, heard });
}
