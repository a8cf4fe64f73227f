// Keeps the engine away from the player's own unfinished games for a rating or for points.
import { pathTo } from "../app/paths";
import { stonesOf } from "../board/geometry";
import { savedGames } from "../device/saved-games";
import { fewestGuardedStones } from "../limits";
import { gamesAtStake } from "../online/at-stake";
import type { Move, Position } from "../terms";
import { stonesIn } from "./positions";

function guardedGames(): { moves: Move[]; href: string }[] {
  const online = gamesAtStake.value.map(({ game, moves }) => ({
    moves,
    href: pathTo("game", game),
  }));

  const local = savedGames.computer.value;
  if (!local || local.result || local.points === 0) return online;
  return [...online, { moves: local.moves, href: pathTo("computer") }];
}

/** The link to such a game that `position` shows, as it stands, a move earlier, or played on. */
export function unfinishedGameIn(position: Position): string | null {
  const shown = new Set(stonesIn(position).map(({ color, at }) => color + at));
  const isShown = (moves: Move[]): boolean =>
    moves.length >= fewestGuardedStones &&
    stonesOf(moves.slice(0, -1)).every(({ color, at }) => shown.has(color + at));

  return guardedGames().find(({ moves }) => isShown(moves))?.href ?? null;
}
