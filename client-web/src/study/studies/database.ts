// How studies lie in IndexedDB: each is a file, and the edits that have been made since.
import type { DBSchema, IDBPTransaction } from "idb";

import { Database } from "../../device/database";
import { storageName } from "../../device/stored";
import { Refusal } from "../../refusal";
import type { Source } from "../records/reading";

/** The study on a server that this one is a copy of. Only study/shared knows what else it holds. */
export interface Remote {
  id: string;
}

export interface StudyEntry {
  id: string;
  name: string;
  /** As `Date.now()`. */
  changedAt: number;
  /** Goes up with each change of the name or the contents, and not with one of `remote`. */
  revision: number;
  remote?: Remote;
}

interface Schema extends DBSchema {
  /** `fileRevision` is the last revision whose edits are in the file. */
  entries: { key: string; value: StudyEntry & { fileRevision: number } };
  files: { key: string; value: Source };
  edits: { key: [id: string, revision: number]; value: string };
}

const stores = ["entries", "files", "edits"] as const;

export type Transaction = IDBPTransaction<Schema, typeof stores, "readwrite">;

const database = new Database<Schema>(`${storageName}studies`, (fresh) => {
  fresh.createObjectStore("entries", { keyPath: "id" });
  fresh.createObjectStore("files");
  fresh.createObjectStore("edits");
});

/** `work` gives a `Refusal` back to have it thrown, since the device is not at fault. */
export async function transact<T>(work: (within: Transaction) => Promise<T | Refusal>): Promise<T> {
  const done = await database.use(async (db) => {
    const within = db.transaction(stores, "readwrite");
    const [outcome] = await Promise.all([work(within), within.done]);
    return { outcome };
  });
  if (!done) throw new Refusal("studies_unavailable");
  if (done.outcome instanceof Refusal) throw done.outcome;
  return done.outcome;
}

type Entry = Schema["entries"]["value"];

export function withEntry<T>(
  id: string,
  work: (entry: Entry, within: Transaction) => Promise<T>,
): Promise<T> {
  return transact(async (within) => {
    const entry = await within.objectStore("entries").get(id);
    return entry ? work(entry, within) : new Refusal("no_local_study");
  });
}

/** The keys of a study's edits after one revision, and up to a later one. */
export function editsBetween(id: string, after: number, upTo = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([id, after], [id, upTo], true);
}
