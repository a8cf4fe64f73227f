// The games that are under way on this device: for each player, one against the computer and one
// for two people. Every change is saved as it is made.
import { computed, type ReadonlySignal } from "@preact/signals";

import { randomId } from "../device/random";
import { Stored } from "../device/stored";
import { judge } from "../engine/rules";
import { account } from "../online/session";
import { levels } from "../terms";
import { changeGames, forgetGame, keepGame, pastGames } from "./history";
import { hasBegun, isUnderWay, type LocalGame } from "./local-game";
import { isOwn, type Owned, signedBy } from "./owners";

function isSound(game: LocalGame | null): boolean {
  if (game === null) return true;
  judge(game);
  return typeof game.id === "string" && (!game.computer || levels.includes(game.computer.level));
}

/** The game of each kind that was played last, by anyone. */
const latest = {
  computer: new Stored<LocalGame | null>("computer-game", null, isSound),
  twoPlayers: new Stored<LocalGame | null>("two-player-game", null, isSound),
};
/** Unfinished games wait here for their players while someone else has the board. */
const parked = new Stored<LocalGame[]>("parked-games", [], (games) => games.every(isSound));
/** Finished games wait here until they are in the history, so a new game cannot lose them. */
const unkept = new Stored<LocalGame[]>("unkept-games", [], (games) => games.every(isSound));

export const isHistoryBehind = computed(() => unkept.value.length > 0);

type Kind = keyof typeof latest;

function kindOf(game: LocalGame): Kind {
  return game.computer ? "computer" : "twoPlayers";
}

/** Everyone's. */
export const allSavedGames = computed(() =>
  [latest.computer.value, latest.twoPlayers.value, ...parked.value].filter((game) => game !== null),
);

function gameOnBoard(kind: Kind): LocalGame | null {
  const games = allSavedGames.value.filter((game) => kindOf(game) === kind);
  return (
    games.find((game) => isUnderWay(game) && isOwn(game)) ??
    games.find((game) => hasBegun(game) && isOwn(game)) ??
    games.find((game) => !hasBegun(game) || game.owner === null) ??
    null
  );
}

/** What the player at the device finds: their own game, or else an empty board or the guest's. */
export const savedGames = {
  computer: computed(() => gameOnBoard("computer")),
  twoPlayers: computed(() => gameOnBoard("twoPlayers")),
};

export function slotOf(game: LocalGame): ReadonlySignal<LocalGame | null> {
  return savedGames[kindOf(game)];
}

/** Whether a new game would cost the player this one. Someone else's is kept for them. */
export function wouldBeLost(game: LocalGame | null): boolean {
  return isUnderWay(game) && isOwn(game);
}

function dropFrom(list: Stored<LocalGame[]>, isDropped: (game: LocalGame) => boolean): void {
  if (list.value.some(isDropped)) list.value = list.value.filter((game) => !isDropped(game));
}

async function keep(game: LocalGame): Promise<void> {
  const isSame = ({ id }: LocalGame): boolean => id === game.id;
  if (!unkept.value.some(isSame)) unkept.value = [...unkept.value, game];
  if (await keepGame(game)) dropFrom(unkept, isSame);
}

/** Makes `game` the latest of its kind, in place of the player's own game `before`. */
function putOnBoard(game: LocalGame, before: LocalGame | null): void {
  const isReplaced = (other: LocalGame): boolean =>
    other.id === game.id || (other.id === before?.id && isOwn(other));

  const slot = latest[kindOf(game)];
  const displaced = slot.value;
  if (isUnderWay(displaced) && !isReplaced(displaced)) {
    parked.value = [displaced, ...parked.value.filter(({ id }) => id !== displaced.id)];
  }
  slot.value = game;
  dropFrom(parked, isReplaced);
}

/** A game belongs to whoever makes the first move in it. */
export function saveGame(changed: LocalGame): void {
  const before = allSavedGames.value.find(({ id }) => id === changed.id) ?? slotOf(changed).value;
  const isSame = before?.id === changed.id;
  if (isSame && before.result && !changed.result) {
    // Someone else's finished game stays in their history, and the player goes on with a copy.
    if (!isOwn(before)) return saveGame({ ...changed, id: randomId() });

    dropFrom(unkept, ({ id }) => id === changed.id);
    void forgetGame(changed.id);
  }

  const player = hasBegun(changed) ? account.value : null;
  const game = isSame && hasBegun(before) ? changed : { ...changed, ...signedBy(player) };
  putOnBoard(game, before);
  if (game.result) for (const finished of [...unkept.value, game]) void keep(finished);
}

/** Makes up for a write that failed, or a page that closed before a game was in the history. */
export function keepFinishedGames(): void {
  for (const game of [...unkept.value, ...allSavedGames.value]) {
    if (game.result) void keep(game);
  }
}

/** Changes whose games are, wherever they are kept. A `change` that gives null deletes them. */
export async function refile(
  isMeant: (game: LocalGame) => boolean,
  change: (game: Owned) => Partial<Owned> | null,
): Promise<void> {
  const refiled = <Game extends LocalGame>(game: Game | null): Game | null => {
    if (!game || !isMeant(game)) return game;
    const fields = change(game);
    return fields && { ...game, ...fields };
  };

  for (const slot of Object.values(latest)) {
    if (slot.value && isMeant(slot.value)) slot.value = refiled(slot.value);
  }
  for (const list of [parked, unkept]) {
    if (list.value.some(isMeant)) list.value = list.value.flatMap((game) => refiled(game) ?? []);
  }
  const ids = (pastGames.value ?? []).filter(isMeant).map(({ id }) => id);
  if (ids.length > 0) await changeGames(ids, refiled);
}
