// The online games that the app follows: the player's own, and the one on show.
import { computed, effect, signal } from "@preact/signals";

import type { Command, GameState, ServerEvent } from "../api/messages";
import type { Without } from "../api/socket";
import { sightCheckMs } from "../limits";
import { route } from "../navigation/router";
import { codeOf, Refusal } from "../refusal";
import { type Action, isSlow } from "../terms";
import { connection, follow, send, sendFleeting, sendIfOpen } from "./connection";
import { applied, type GameEvent, type LiveGame, seatOf } from "./live-game";
import { hasRole } from "./roles";
import { identity, isPupil } from "./session";

export type GameCommand = Without<Extract<Command, { game: string }>, "id" | "game">;

export const liveGames = signal<ReadonlyMap<string, LiveGame>>(new Map());
/** Why the game on show cannot be followed. */
export const watchFailure = signal<unknown>(null);

export const ownGames = computed(() =>
  [...liveGames.value.values()].filter(
    ({ state }) => state.status !== "ended" && seatOf(state, identity.value) !== null,
  ),
);

/** The player's games that need them to stay, which are all but the slow ones. */
export const pressingGames = computed(() => ownGames.value.filter(({ state }) => !isSlow(state)));

/** The game whose page is on show, once its state has arrived. */
export const gameOnShow = computed(() => {
  const { page, parameter } = route.value;
  return page === "game" ? liveGames.value.get(parameter) : undefined;
});

/** Whether the page shows a game that the player is in the middle of, and must not be taken from. */
export const isAtOwnGame = computed(() =>
  pressingGames.value.some((live) => live === gameOnShow.value && live.state.status === "playing"),
);

export function isMyTurn({ state, sent }: LiveGame): boolean {
  return state.status === "playing" && !sent && seatOf(state, identity.value) === state.turn;
}

/** The games in which it is the player's turn, with the one whose time runs out first in front. */
export const gamesToMoveIn = computed(() => {
  const deadline = ({ state, timedAt }: LiveGame): number =>
    timedAt + (state.abort_in_ms ?? state.clocks?.[`${state.turn}_ms`] ?? 0);
  return ownGames.value.filter(isMyTurn).sort((a, b) => deadline(a) - deadline(b));
});

let shown: string | null = null;

function store(id: string, live: LiveGame | null): void {
  const games = new Map(liveGames.value);
  if (live) games.set(id, live);
  else games.delete(id);
  liveGames.value = games;
}

function amend(id: string, change: Partial<LiveGame>): void {
  const live = liveGames.value.get(id);
  if (live) store(id, { ...live, ...change });
}

/** Whether the walls round pupils could yet come between this spectator and the game. */
function mayBeShutOut({ state }: LiveGame): boolean {
  if (state.status === "ended" || seatOf(state, identity.value)) return false;
  // A pupil may take a teacher's invitation.
  return state.status === "waiting" || isPupil.value || hasRole("teacher");
}

function giveUp(game: string, cause: unknown): void {
  const live = liveGames.value.get(game);
  const isShutOut = live && mayBeShutOut(live) && codeOf(cause) === "no_such_game";
  if (game === shown) watchFailure.value = isShutOut ? new Refusal("shut_out") : cause;
  store(game, null);
}

function unfamiliar(game: string): void {
  giveUp(game, new Refusal("client_outdated"));
}

function fetchChat(game: string): void {
  sendFleeting({ type: "get_chat", game }).then(
    () => amend(game, { chatRefusal: undefined }),
    (error: unknown) => codeOf(error) === "chat_off" && amend(game, { chatRefusal: error }),
  );
}

function watch(game: string): void {
  sendFleeting({ type: "watch", game }).catch((error: unknown) => {
    if (codeOf(error) !== "cancelled") giveUp(game, error);
  });
  if (game === shown) fetchChat(game);
}

/** The server falls silent to a spectator whom it shuts out, so one who hears nothing asks. */
function checkSight(): (() => void) | undefined {
  const live = gameOnShow.value;
  if (!live || !mayBeShutOut(live)) return;

  const { game, seq } = live.state;
  const timer = setInterval(() => {
    sendFleeting({ type: "watch", game, since: seq }).catch((error: unknown) => {
      if (codeOf(error) === "no_such_game") giveUp(game, error);
    });
  }, sightCheckMs);
  return () => clearInterval(timer);
}

/** Says whether the player can see the app, since a game by invitation waits for one who cannot. */
function attend({ state }: LiveGame): void {
  if (state.abort_in_ms === null || isSlow(state) || !seatOf(state, identity.value)) return;
  sendIfOpen({ type: "attend", game: state.game, present: !document.hidden });
}

function holdClocks(): void {
  for (const [id, { heldAt }] of liveGames.value)
    amend(id, { heldAt: heldAt ?? performance.now() });
}

function isGameEvent(event: ServerEvent): event is GameEvent {
  return ["state", "moved", "ended", "clock", "presence", "chat", "chat_log"].includes(event.type);
}

function heard(event: ServerEvent): void {
  if (!isGameEvent(event)) return;

  const before = liveGames.value.get(event.game);
  const after = applied(before, event, performance.now());
  if (after) store(event.game, after);
  else if (before) watch(event.game);

  // A hidden tab does not answer a state, or it would argue with one that shows.
  if (after && event.type === "state" && event.awaited && !document.hidden) attend(after);
}

function connected(unfinished: string[]): void {
  const wanted = new Set(shown ? [shown, ...unfinished] : unfinished);
  for (const id of liveGames.value.keys()) {
    // The server tells us again who is away.
    if (wanted.has(id)) amend(id, { claimAt: {} });
    else store(id, null);
  }
  // A whole state is small, and is right even after the host has restored a backup.
  for (const id of wanted) {
    watch(id);
    if (liveGames.value.get(id)?.isMuted) setMuted(id, true);
  }
  if (document.hidden) ownGames.value.forEach(attend);
}

/** Follows a game while its page shows. Returns the function that ends this. */
export function showGame(id: string): () => void {
  shown = id;
  watchFailure.value = null;
  watch(id);

  return () => {
    if (shown === id) shown = null;
    if (ownGames.value.some(({ state }) => state.game === id)) return;

    sendIfOpen({ type: "unwatch", game: id });
    store(id, null);
  };
}

export function command(game: string, body: GameCommand): Promise<unknown> {
  return send({ ...body, game });
}

export function setMuted(game: string, isMuted: boolean): void {
  amend(game, { isMuted });
  sendIfOpen({ type: isMuted ? "mute" : "unmute", game });
}

/** Each says which position it is for, so the server takes a repeat for what it is. */
function commandFor({ moves, takebacks, step }: GameState, action: Action): GameCommand {
  if ("move" in action) return { type: "move", ply: moves.length, at: action.move, takebacks };
  if ("choice" in action) return { type: "choose", step, ...action };
  if ("count" in action) return { type: "declare", step, ...action };
  return { type: "propose", step, ...action };
}

export async function sendAction({ state }: LiveGame, action: Action): Promise<void> {
  const { game } = state;
  amend(game, { sent: action });
  try {
    await command(game, commandFor(state, action));
  } catch (error) {
    amend(game, { sent: null });
    throw error;
  }
}

export function startGames(): void {
  follow({ connected, heard, unfamiliar });
  effect(checkSight);
  connection.subscribe((state) => {
    if (state !== "open") holdClocks();
  });

  // `performance.now()` stands still while the device sleeps, and the clocks do not.
  document.addEventListener("visibilitychange", () => {
    if (shown && !document.hidden) watch(shown);
    ownGames.value.forEach(attend);
  });
}
