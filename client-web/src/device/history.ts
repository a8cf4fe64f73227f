// Finished games, in IndexedDB, each with what became of its points.
import { computed, signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import type { Award } from "../api/messages";
import { account } from "../online/session";
import type { Color } from "../terms";
import { isPaidWin, type LocalGame, playerColor } from "./local-game";
import { reportTrouble, storageName } from "./stored";

export interface Claim {
  status: "unsent" | Award["status"];
  /** The server's name for it, once it is sent. */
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
  (pastGames.value ?? []).filter(({ owner }) => owner === null || owner === account.value?.name),
);

const otherTabs = new BroadcastChannel(storageName);
let database: Promise<IDBPDatabase<Schema>> | undefined;

/** Lets a newer version of the app, in another tab, upgrade the database. */
async function makeWay(): Promise<void> {
  (await database)?.close();
  database = undefined;
}

async function withDatabase<T>(use: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T | null> {
  try {
    database ??= openDB<Schema>(storageName, schemaVersion, {
      upgrade: (db) => db.createObjectStore("games", { keyPath: "id" }),
      blocking: () => void makeWay(),
    });
    return await use(await database);
  } catch (error) {
    database = undefined;
    const isNewer = error instanceof DOMException && error.name === "VersionError";
    reportTrouble(isNewer ? "newer" : "unavailable");
    return null;
  }
}

async function reread(): Promise<void> {
  const games = (await withDatabase((db) => db.getAll("games"))) ?? [];
  pastGames.value = games.sort((a, b) => b.endedAt - a.endedAt);
}

/**
 * Replaces one game in a transaction, which no other tab can enter. `change` returns the new
 * game, null to delete it, or what it was given to leave it. Tells whether anything changed.
 */
export async function changeGame(
  id: string,
  change: (game: PastGame | null) => PastGame | null,
): Promise<boolean> {
  const changed = await withDatabase(async (db) => {
    const { store, done } = db.transaction("games", "readwrite");
    const before = (await store.get(id)) ?? null;
    const after = change(before);
    if (after !== before) await Promise.all([after ? store.put(after) : store.delete(id), done]);
    return after !== before;
  });
  if (!changed) return false;

  otherTabs.postMessage("changed");
  await reread();
  return true;
}

/** Firefox puts this question to the player, so it waits until there is something to keep. */
async function askToKeepStorage(): Promise<void> {
  if ("storage" in navigator) isStorageKept.value = await navigator.storage.persist();
}

export async function keepGame(game: LocalGame): Promise<void> {
  const claim: Claim | null = isPaidWin(game) ? { status: "unsent" } : null;
  const past = { ...game, color: playerColor(game), endedAt: Date.now(), claim };
  if (await changeGame(game.id, (kept) => kept ?? past)) await askToKeepStorage();
}

export async function forgetGame(id: string): Promise<void> {
  await changeGame(id, () => null);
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
