// The two games that may be under way on this device. Every change is saved as it is made.
import { judge } from "../engine/rules";
import { account } from "../online/session";
import { levels } from "../terms";
import { forgetGame, keepGame } from "./history";
import type { LocalGame } from "./local-game";
import { Stored } from "./stored";

function isSound(game: LocalGame | null): boolean {
  if (game === null) return true;
  judge(game);
  return typeof game.id === "string" && (!game.computer || levels.includes(game.computer.level));
}

export const savedGames = {
  computer: new Stored<LocalGame | null>("computer-game", null, isSound),
  twoPlayers: new Stored<LocalGame | null>("two-player-game", null, isSound),
};

export function slotOf(game: LocalGame): Stored<LocalGame | null> {
  return game.computer ? savedGames.computer : savedGames.twoPlayers;
}

export function saveGame(game: LocalGame): void {
  const slot = slotOf(game);
  if (slot.value?.id === game.id && slot.value.result && !game.result) void forgetGame(game.id);

  // A game belongs to the first account that was logged in while it was played.
  const owned = { ...game, owner: game.owner ?? account.value?.name ?? null };
  slot.value = owned;
  if (owned.result) void keepGame(owned);
}

/** Makes up for a page that closed between a game's last move and its entry in the history. */
export function keepFinishedGames(): void {
  for (const { value: game } of Object.values(savedGames)) {
    if (game?.result) void keepGame(game);
  }
}

/** For an account that has been deleted, whose name someone else may take. */
export function dropSavedGamesOf(owner: string): void {
  for (const slot of Object.values(savedGames)) {
    if (slot.value?.owner === owner) slot.value = null;
  }
}
