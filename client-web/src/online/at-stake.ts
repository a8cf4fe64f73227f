// The unfinished online games, for a rating, for points or in a tournament, that were played on
// this device. They are remembered, so that fair play holds with no connection and after a logout.
// A slow game is guarded like any other, for all the days that it lasts.
import { effect, untracked } from "@preact/signals";

import type { GameState, ServerEvent } from "../api/messages";
import { Stored } from "../device/stored";
import { stakes } from "../engine/rules";
import { codeOf } from "../refusal";
import type { Move } from "../terms";
import { isStranger } from "./admission";
import { follow } from "./connection";
import { liveGames } from "./games";
import { seatOf } from "./live-game";
import { getAsMe, identity, isPupil } from "./session";

interface GameAtStake {
  game: string;
  moves: Move[];
  /** Its player's id, if that is a pupil. To others the server says that there is no such game. */
  pupil?: string | null;
}

export const gamesAtStake = new Stored<GameAtStake[]>("games-at-stake", [], (games) =>
  games.every(({ game, moves }) => typeof game === "string" && Array.isArray(moves)),
);

function isAtStake(state: GameState): boolean {
  const isForPoints = state.computer !== null && stakes(state, state.computer.level).points > 0;
  const counts = state.rated || isForPoints || Boolean(state.tournament);
  return counts && seatOf(state, identity.value) !== null;
}

/** With null `moves`, forgets the game. */
function remember(game: string, moves: Move[] | null): void {
  const others = gamesAtStake.value.filter((known) => known.game !== game);
  const known = gamesAtStake.value.find((it) => it.game === game);
  const pupil = known?.pupil ?? (isPupil.value ? identity.value?.player_id : undefined);
  gamesAtStake.value = moves ? [...others, { game, moves, pupil }] : others;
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

/** A game may have ended unheard. Most can be asked about with no login. */
function recheck(heardOf: string[] = []): void {
  for (const { game, pupil } of gamesAtStake.value) {
    const isHidden = isStranger.value || (!!pupil && pupil !== identity.value?.player_id);
    if (heardOf.includes(game) || isHidden) continue;

    getAsMe<GameState>(`games/${encodeURIComponent(game)}`).then(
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
