// The unfinished online games, for a rating or for points, that were played on this device. They
// are remembered, so that fair play holds with no connection and after a logout. A slow game is
// guarded like any other, for all the days that it lasts.
import { effect, untracked } from "@preact/signals";

import type { GameState, ServerEvent } from "../api/messages";
import { get } from "../api/rest";
import { Stored } from "../device/stored";
import { stakes } from "../engine/rules";
import { codeOf } from "../refusal";
import type { Move } from "../terms";
import { follow } from "./connection";
import { liveGames } from "./games";
import { seatOf } from "./live-game";
import { identity } from "./session";

export const gamesAtStake = new Stored<{ game: string; moves: Move[] }[]>(
  "games-at-stake",
  [],
  (games) => games.every(({ game, moves }) => typeof game === "string" && Array.isArray(moves)),
);

function isAtStake(state: GameState): boolean {
  const isForPoints = state.computer !== null && stakes(state, state.computer.level).points > 0;
  return (state.rated || isForPoints) && seatOf(state, identity.value) !== null;
}

/** With null `moves`, forgets the game. */
function remember(game: string, moves: Move[] | null): void {
  const others = gamesAtStake.value.filter((known) => known.game !== game);
  gamesAtStake.value = moves ? [...others, { game, moves }] : others;
}

function note(state: GameState): void {
  const { game, status, moves } = state;
  const known = gamesAtStake.value.find((it) => it.game === game);
  if (status !== "playing") {
    if (known) remember(game, null);
  } else if (known ? known.moves.join() !== moves.join() : isAtStake(state)) {
    remember(game, moves);
  }
}

function heard(event: ServerEvent): void {
  const live = "game" in event && liveGames.value.get(event.game);
  if (live) note(live.state);
}

/** A game may have ended unheard. Asking needs no login. */
function recheck(heardOf: string[] = []): void {
  for (const { game } of gamesAtStake.value) {
    if (heardOf.includes(game)) continue;

    get<GameState>(`games/${encodeURIComponent(game)}`).then(
      (state) => note(liveGames.value.get(game)?.state ?? state),
      (error: unknown) => codeOf(error) === "no_such_game" && remember(game, null),
    );
  }
}

/** Call it after `startGames`, which must hear each event first. */
export function startGamesAtStake(): void {
  follow({ connected: recheck, heard });
  addEventListener("online", () => recheck());
  // Someone known gets a socket, which tells of all their games without a request for each.
  effect(() => {
    if (!identity.value) untracked(recheck);
  });
}
