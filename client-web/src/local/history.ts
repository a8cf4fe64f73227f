// Finished games, in IndexedDB, each with what became of its points.
import { computed, signal } from "@preact/signals";
import type { DBSchema } from "idb";

import type { Award } from "../api/messages";
import { Database } from "../device/database";
import { askToKeepStorage, readStoragePromise } from "../device/persistence";
import { storageName } from "../device/stored";
import { type PlayedGame, playedGamesIn } from "../engine/progress";
import { judge } from "../engine/rules";
import { account } from "../online/session";
import type { Color } from "../terms";
import { journalOf, presentOwner } from "./journals";
import {
  isPaidWin,
  type LocalGame,
  playerColor,
  pointsAgainst,
  resigned,
  rivalFields,
} from "./local-game";
import { isOwn, signedBy } from "./owners";

export interface Claim {
  status: "unsent" | Award["status"];
  /** The result's id on the server, once the win is sent. */
  id?: string;
  /** Why it was refused, or why the last attempt brought no verdict. */
  reason?: string | null;
  /** Until this time, one tab is sending it. */
  leasedUntil?: number;
}

export interface PastGame extends LocalGame {
  color: Color | null;
  endedAt: number;
  /** Null unless the game is a win that earns points. */
  claim: Claim | null;
}

interface Schema extends DBSchema {
  games: { key: string; value: PastGame };
}

const database = new Database<Schema>(storageName, (fresh) =>
  fresh.createObjectStore("games", { keyPath: "id" }),
);
const otherTabs = new BroadcastChannel(storageName);

/** Newest first, or null until they have been read. */
export const pastGames = signal<PastGame[] | null>(null);

/** It has no claim, since the device that played it sends the win. */
function fromElsewhere({ rival, edition, seed, opens, ...played }: PlayedGame): PastGame {
  const game = {
    ...played,
    ...signedBy(account.value),
    computer: { ...rivalFields(rival), edition, seed, opens },
    points: played.wasAided ? 0 : pointsAgainst(rival, played),
    result: judge(played).result,
  };
  const { result } = game.result ? game : resigned(game);
  return { ...game, result, color: playerColor(game), claim: null };
}

/**
 * Newest first, with the account's games from its other devices. On a shared device, an account
 * sees its own games and the guest's, and no one else's.
 */
export const visibleGames = computed(() => {
  const here = (pastGames.value ?? []).filter((game) => game.owner === null || isOwn(game));
  const ids = new Set(here.map(({ id }) => id));
  const { received, waiting } = journalOf(presentOwner.value);
  const elsewhere = playedGamesIn([...received, ...waiting]).filter(({ id }) => !ids.has(id));
  return [...here, ...elsewhere.map(fromElsewhere)].sort((a, b) => b.endedAt - a.endedAt);
});

async function reread(): Promise<void> {
  const games = await database.use((db) => db.getAll("games"));
  pastGames.value = games?.sort((a, b) => b.endedAt - a.endedAt) ?? pastGames.value ?? [];
}

/**
 * Replaces games in a transaction, which no other tab can enter. `change` returns the new game,
 * null to delete it, or what it was given to leave it. Tells whether anything changed, or gives
 * null if the database failed.
 */
export async function changeGames(
  ids: string[],
  change: (game: PastGame | null) => PastGame | null,
): Promise<boolean | null> {
  const changed = await database.use(async (db) => {
    const { store, done } = db.transaction("games", "readwrite");
    const changeOne = async (id: string): Promise<boolean> => {
      const before = (await store.get(id)) ?? null;
      const after = change(before);
      if (after !== before) await (after ? store.put(after) : store.delete(id));
      return after !== before;
    };
    const [changes] = await Promise.all([Promise.all(ids.map(changeOne)), done]);
    return changes.includes(true);
  });
  if (!changed) return changed;

  otherTabs.postMessage("changed");
  await reread();
  return true;
}

/** Tells whether the game is now in the history. */
export async function keepGame(game: LocalGame): Promise<boolean> {
  const claim: Claim | null = isPaidWin(game) ? { status: "unsent" } : null;
  const past = { ...game, color: playerColor(game), endedAt: Date.now(), claim };
  const changed = await changeGames([game.id], (kept) => kept ?? past);
  if (changed) void askToKeepStorage();
  return changed !== null;
}

export async function forgetGame(id: string): Promise<void> {
  await changeGames([id], () => null);
}

/** The points of the wins that the server has not refused. */
export function pointsIn(games: PastGame[]): number {
  const stands = ({ claim }: PastGame): boolean =>
    claim !== null && claim.status !== "rejected" && claim.status !== "voided";
  return games.filter(stands).reduce((sum, { points }) => sum + points, 0);
}

export function startHistory(): void {
  otherTabs.onmessage = reread;
  void reread();
  void readStoragePromise();
}
