// A game that goes on after the login of its player has ended.
import { effect, signal } from "@preact/signals";

import type { GameState } from "../api/messages";
import { isSlow } from "../terms";
import { liveGames } from "./games";
import { seatOf } from "./live-game";
import { type Account, account, isLoggedIn } from "./session";

/** The game that was in play when the login ended. A slow game can wait, and does not count. */
export const lostSeat = signal<string | null>(null);

/** Whether the player would have a seat in this unfinished game if they logged in again. */
export function isLockedOut(state: GameState): boolean {
  if (isLoggedIn.value || state.status === "ended") return false;
  return state.game === lostSeat.value || seatOf(state, account.value) !== null;
}

function gameInPlay(player: Account): string | null {
  const states = [...liveGames.peek().values()].map(({ state }) => state);
  const pressing = states.filter((state) => state.status === "playing" && !isSlow(state));
  return pressing.find((state) => seatOf(state, player))?.game ?? null;
}

export function startLostSeat(): void {
  let before: Account | null = null;
  effect(() => {
    const now = isLoggedIn.value ? account.value : null;
    lostSeat.value = before && !now ? gameInPlay(before) : null;
    before = now;
  });

  effect(() => {
    const game = lostSeat.value;
    if (game && liveGames.value.get(game)?.state.status === "ended") lostSeat.value = null;
  });
}
