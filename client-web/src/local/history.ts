// Finished games, in IndexedDB, each with what became of its points.
import { computed, signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import type { Award } from "../api/messages";
import { reportTrouble, storageName } from "../device/stored";
import type { Color } from "../terms";
import { isPaidWin, type LocalGame, playerColor } from "./local-game";
import { isOwn } from "./owners";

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

const schemaVersion = 1;

/** Newest first, or null until they have been read. */
export const pastGames = signal<PastGame[] | null>(null);
/** Whether the browser has promised not to clear the storage on its own. */
export const isStorageKept = signal(false);

/** On a shared device, an account sees its own games and the guest's, and no one else's. */
export const visibleGames = computed(() =>
  (pastGames.value ?? []).filter((game) => game.owner === null || isOwn(game)),
);

const otherTabs = new BroadcastChannel(storageName);
let database: Promise<IDBPDatabase<Schema>> | undefined;

/** Lets a newer version of the app, in another tab, upgrade the database. */
async function makeWay(): Promise<void> {
  (await database)?.close();
  database = undefined;
}

type Use<T> = (db: IDBPDatabase<Schema>) => Promise<T>;

async function tryDatabase<T>(use: Use<T>): Promise<T> {
  let db: IDBPDatabase<Schema> | undefined;
  try {
    database ??= openDB<Schema>(storageName, schemaVersion, {
      upgrade: (fresh) => fresh.createObjectStore("games", { keyPath: "id" }),
      blocking: () => void makeWay(),
    });
    db = await database;
    return await use(db);
  } catch (error) {
    db?.close();
    database = undefined;
    throw error;
  }
}

/** Null on failure. A browser may drop an idle connection, so a fresh one gets a second try. */
async function withDatabase<T>(use: Use<T>): Promise<T | null> {
  try {
    return await tryDatabase(use).catch(() => tryDatabase(use));
  } catch (error) {
    const isNewer = error instanceof DOMException && error.name === "VersionError";
    reportTrouble(isNewer ? "newer" : "unavailable");
    return null;
  }
}

async function reread(): Promise<void> {
  const games = await withDatabase((db) => db.getAll("games"));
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
  const changed = await withDatabase(async (db) => {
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

/** Firefox prompts the player for this, so the app asks only once there is a game to keep. */
async function askToKeepStorage(): Promise<void> {
  if ("storage" in navigator) isStorageKept.value = await navigator.storage.persist();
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
  if ("storage" in navigator) {
    void navigator.storage.persisted().then((kept) => (isStorageKept.value = kept));
  }
}
