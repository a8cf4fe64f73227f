// The two games that may be under way on this device. Every change is saved as it is made.
import { Stored } from "../device/stored";
import { judge } from "../engine/rules";
import { account, isLoggedIn } from "../online/session";
import { levels } from "../terms";
import { forgetGame, keepGame } from "./history";
import type { LocalGame } from "./local-game";

function isSound(game: LocalGame | null): boolean {
  if (game === null) return true;
  judge(game);
  return typeof game.id === "string" && (!game.computer || levels.includes(game.computer.level));
}

export const savedGames = {
  computer: new Stored<LocalGame | null>("computer-game", null, isSound),
  twoPlayers: new Stored<LocalGame | null>("two-player-game", null, isSound),
};

/** Finished games wait here until they are in the history, so a new game cannot lose them. */
const unkept = new Stored<LocalGame[]>("unkept-games", [], (games) => games.every(isSound));

function dropUnkept(isDropped: (game: LocalGame) => boolean): void {
  if (unkept.value.some(isDropped)) unkept.value = unkept.value.filter((game) => !isDropped(game));
}

async function keep(game: LocalGame): Promise<void> {
  const isSame = ({ id }: LocalGame): boolean => id === game.id;
  if (!unkept.value.some(isSame)) unkept.value = [...unkept.value, game];
  if (await keepGame(game)) dropUnkept(isSame);
}

/** A game belongs to the first account that was logged in while it was played. */
function withOwner(game: LocalGame): LocalGame {
  const name = account.value?.name;
  if (game.owner !== null || !name) return game;
  return isLoggedIn.value ? { ...game, owner: name } : { expiredLogin: name, ...game };
}

export function slotOf(game: LocalGame): Stored<LocalGame | null> {
  return game.computer ? savedGames.computer : savedGames.twoPlayers;
}

export function saveGame(game: LocalGame): void {
  const slot = slotOf(game);
  if (slot.value?.id === game.id && slot.value.result && !game.result) {
    dropUnkept(({ id }) => id === game.id);
    void forgetGame(game.id);
  }

  slot.value = withOwner(game);
  if (game.result) for (const finished of [...unkept.value, slot.value]) void keep(finished);
}

/** Makes up for a write that failed, or a page that closed before a game was in the history. */
export function keepFinishedGames(): void {
  for (const game of [...unkept.value, ...Object.values(savedGames).map(({ value }) => value)]) {
    if (game?.result) void keep(game);
  }
}

/** For an account that has been deleted, whose name someone else may take. */
export function dropSavedGamesOf(owner: string): void {
  dropUnkept((game) => game.owner === owner);
  for (const slot of Object.values(savedGames)) {
    if (slot.value?.owner === owner) slot.value = null;
  }
}
