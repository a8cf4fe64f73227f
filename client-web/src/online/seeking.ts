// The ways into a game: a seek, a challenge received, and the start of the game itself.
import { signal } from "@preact/signals";

import type { Challenge, ServerEvent, Terms } from "../api/messages";
import { notify, notifyRefusal } from "../app/notices";
import { pathTo } from "../app/paths";
import { navigate, route } from "../app/router";
import { t } from "../i18n/words";
import { connection, follow, send, sendIfOpen } from "./connection";
import { liveGames, ownGames } from "./games";

/** The terms on which the player waits for an opponent. */
export const seeking = signal<Terms | null>(null);
export const challenges = signal<Challenge[]>([]);

let gamesBeforeSeek = new Set<string>();

function postSeek(terms: Terms): void {
  if (connection.peek() !== "open") return;

  send({ type: "seek", ...terms }).catch((error: unknown) => {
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
  gamesBeforeSeek = new Set(liveGames.value.keys());
  seeking.value = terms;
  postSeek(terms);
}

export function dropChallenge(game: string): void {
  challenges.value = challenges.value.filter((challenge) => challenge.game !== game);
}

/** A new game is aborted if nobody moves, so it takes the screen from all but another game. */
function goToStarted(game: string): void {
  seeking.value = null;

  const { page, parameter } = route.value;
  if (page === "game" && parameter === game) return;

  const isInPlay = ownGames.value.some(
    ({ state }) => state.game === parameter && state.status === "playing",
  );
  if (isInPlay) notify(() => t("game.anotherStarted"));
  else navigate(pathTo("game", game));
}

function connected(games: string[]): void {
  challenges.value = [];
  if (!seeking.value) return;

  // A seek ends with its connection, unless it was paired first.
  const paired = games.find((game) => !gamesBeforeSeek.has(game));
  if (paired) goToStarted(paired);
  else seek(seeking.value);
}

function heard(event: ServerEvent): void {
  if (event.type === "started") goToStarted(event.game);
  if (event.type === "challenge" || event.type === "challenge_ended") dropChallenge(event.game);
  if (event.type === "challenge") challenges.value = [...challenges.value, event];
}

export function startSeeking(): void {
  follow({ connected, heard });
}
