// Keeps the engine away from the player's own unfinished games that count for something.
import { wouldHelpWith } from "../engine/rules";
import { allSavedGames } from "../local/saved-games";
import { pathTo } from "../navigation/paths";
import { gamesAtStake } from "../online/at-stake";
import type { Color, Move, Point, Position } from "../terms";
import { stonesIn } from "./positions";

function guardedGames(): { moves: Move[]; href: string }[] {
  const online = gamesAtStake.value.map(({ game, moves }) => ({
    moves,
    href: pathTo("game", game),
  }));

  // Everyone's, or logging out would unlock the engine.
  const local = allSavedGames.value
    .filter(({ result, points }) => !result && points > 0)
    .map(({ moves }) => ({ moves, href: pathTo("computer") }));
  return [...online, ...local];
}

/** A link to the player's unfinished game that studying `position` would help with, if any. */
export function unfinishedGameIn(position: Position): string | null {
  const stones = stonesIn(position);
  const pointsOf = (color: Color): Point[] =>
    stones.filter((stone) => stone.color === color).map(({ at }) => at);

  const helped = guardedGames().find(({ moves }) =>
    wouldHelpWith(moves, position.size, pointsOf("black"), pointsOf("white")),
  );
  return helped?.href ?? null;
}
