// The player's collections of games, which stay on the device.
import { computed, signal } from "@preact/signals";
import type { DBSchema } from "idb";

import { Database } from "../../../device/database";
import { askToKeepStorage } from "../../../device/persistence";
import { storageName, Stored } from "../../../device/stored";
import { collectionLimits } from "../../../limits";
import { Refusal } from "../../../refusal";
import type { Packed } from "../worker";

/** All that one import brought. Its games never change. */
export interface Collection extends Packed {
  id: string;
  /** Those that gave it games, in the order of its lines. */
  files: { name: string; games: number }[];
  games: number;
  addedAt: number;
}

interface Schema extends DBSchema {
  collections: { key: string; value: Collection };
}

const databaseName = `${storageName}collections`;
const database = new Database<Schema>(databaseName, (fresh) =>
  fresh.createObjectStore("collections", { keyPath: "id" }),
);
const otherTabs = new BroadcastChannel(databaseName);
const leftOut = new Stored<string[]>("collections-left-out", [], Array.isArray);

/** Newest first, or null until they have been read. */
export const collections = signal<Collection[] | null>(null);

export const searchedCollections = computed(
  () => collections.value?.filter(({ id }) => !leftOut.value.includes(id)) ?? null,
);

export function setSearched({ id }: Collection, isSearched: boolean): void {
  const others = leftOut.value.filter((it) => it !== id);
  leftOut.value = isSearched ? others : [...others, id];
}

export function bytesIn(some: Packed[]): number {
  return some.reduce((sum, { lines, details }) => sum + lines.size + details.size, 0);
}

/** How many bytes are left for one more collection beside `kept`. */
export function roomBeside(kept: Collection[]): number {
  if (kept.length >= collectionLimits.count) return 0;
  return collectionLimits.mebibytes * 2 ** 20 - bytesIn(kept);
}

export async function readCollections(): Promise<Collection[]> {
  const all = await database.use((db) => db.getAll("collections"));
  collections.value = all?.sort((a, b) => b.addedAt - a.addedAt) ?? collections.value ?? [];
  return collections.value;
}

otherTabs.onmessage = readCollections;

async function announceChange(): Promise<void> {
  otherTabs.postMessage("changed");
  await readCollections();
}

/** It takes the place of any that has its id. */
export async function keepCollection(collection: Collection): Promise<void> {
  const hadRoom = await database.use(async (db) => {
    const { store, done } = db.transaction("collections", "readwrite");
    const putIfRoom = async (): Promise<boolean> => {
      const others = (await store.getAll()).filter(({ id }) => id !== collection.id);
      if (bytesIn([collection]) > roomBeside(others)) return false;
      await store.put(collection);
      return true;
    };
    const [wasPut] = await Promise.all([putIfRoom(), done]);
    return wasPut;
  });
  if (hadRoom === null) throw new Refusal("collection_not_kept");
  if (!hadRoom) throw new Refusal("collections_full");

  void askToKeepStorage();
  await announceChange();
}

export async function removeCollection(collection: Collection): Promise<void> {
  await database.use((db) => db.delete("collections", collection.id));
  setSearched(collection, true);
  await announceChange();
}
