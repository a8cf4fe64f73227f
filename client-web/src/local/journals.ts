// The entries of progress on this device, in a journal for each account and one for the guest.
import { computed, effect, signal } from "@preact/signals";
import type { DBSchema } from "idb";

import { Database } from "../device/database";
import { storageName, Stored } from "../device/stored";
import type { Entry } from "../engine/progress";
import { account, type Player } from "../online/session";

export interface Journal {
  owner: string;
  /** The entries that the server is not known to have. */
  waiting: Entry[];
  /** The entries that the server has listed, and where its list goes on. */
  received: Entry[];
  cursor: string | null;
  /** The guest's entries that this account has said are not its own. */
  declined: Entry[];
}

interface Schema extends DBSchema {
  journals: { key: string; value: Journal };
}

/** Apart from the games' database, which a tab of version 0.1.0 could not open after an upgrade. */
const databaseName = `${storageName}progress`;
const database = new Database<Schema>(databaseName, (fresh) =>
  fresh.createObjectStore("journals", { keyPath: "owner" }),
);
const otherTabs = new BroadcastChannel(databaseName);

const journals = signal<Journal[] | null>(null);
/** New entries wait here until they are in the database, so that closing the page loses none. */
const unkept = new Stored<{ owner: string; entry: Entry }[]>("unkept-progress", [], (found) =>
  found.every(({ owner, entry }) => typeof owner === "string" && typeof entry === "string"),
);

export const areJournalsRead = computed(() => journals.value !== null);

/** An account is its id. A login that version 0.1.0 stored has only a name at first. */
export function journalOwner(player: Player | null): string {
  if (!player) return "guest";
  return player.player_id ? `id ${player.player_id}` : `name ${player.name}`;
}

/** Whoever is at the device now. */
export const presentOwner = computed(() => journalOwner(account.value));

export function union(...lists: Entry[][]): Entry[] {
  return [...new Set(lists.flat())];
}

export function without(entries: Entry[], unwanted: Entry[]): Entry[] {
  const skipped = new Set(unwanted);
  return entries.filter((entry) => !skipped.has(entry));
}

function emptyJournal(owner: string): Journal {
  return { owner, waiting: [], received: [], cursor: null, declined: [] };
}

function withEntries(journal: Journal, entries: Entry[]): Journal {
  return { ...journal, waiting: union(journal.waiting, without(entries, journal.received)) };
}

function unkeptBy(owner: string): Entry[] {
  return unkept.value.filter((it) => it.owner === owner).map(({ entry }) => entry);
}

export function journalOf(owner: string): Journal {
  const kept = journals.value?.find((journal) => journal.owner === owner);
  return withEntries(kept ?? emptyJournal(owner), unkeptBy(owner));
}

/** Tells whether it could. */
async function reread(): Promise<boolean> {
  const found = await database.use((db) => db.getAll("journals"));
  journals.value = found ?? journals.value ?? [];
  return found !== null;
}

/** Changes the journals of `owners` in one transaction. Tells whether that worked. */
export async function changeJournals(
  owners: string[],
  change: (journal: Journal) => Journal,
): Promise<boolean> {
  const outcome = await database.use((db) => {
    const { store, done } = db.transaction("journals", "readwrite");
    const changeOne = async (owner: string): Promise<unknown> =>
      store.put(change((await store.get(owner)) ?? emptyJournal(owner)));
    return Promise.all([...owners.map(changeOne), done]);
  });
  if (!outcome) return false;

  otherTabs.postMessage("changed");
  return reread();
}

async function keep(owner: string): Promise<void> {
  const entries = unkeptBy(owner);
  if (!(await changeJournals([owner], (journal) => withEntries(journal, entries)))) return;
  unkept.value = unkept.value.filter((it) => it.owner !== owner || !entries.includes(it.entry));
}

/** Adds to the progress of whoever is at the device. */
export function addEntries(...entries: Entry[]): void {
  if (entries.length === 0) return;

  const owner = presentOwner.peek();
  unkept.value = [...unkept.value, ...entries.map((entry) => ({ owner, entry }))];
  void keep(owner);
}

export async function moveEntries(entries: Entry[], from: string, to: string): Promise<void> {
  if (entries.length === 0) return;

  unkept.value = unkept.value.map((it) =>
    it.owner === from && entries.includes(it.entry) ? { ...it, owner: to } : it,
  );
  await changeJournals([from, to], (journal) =>
    journal.owner === to
      ? withEntries(journal, entries)
      : { ...journal, waiting: without(journal.waiting, entries) },
  );
}

export async function eraseJournal(owner: string): Promise<void> {
  unkept.value = unkept.value.filter((it) => it.owner !== owner);
  await changeJournals([owner], () => emptyJournal(owner));
}

export function startJournals(): void {
  otherTabs.onmessage = reread;
  const firstReading = reread();
  for (const owner of new Set(unkept.value.map((it) => it.owner))) void keep(owner);

  // What an account did while only its name was known is filed under its id, once that is known.
  effect(() => {
    const login = account.value;
    if (!login?.player_id || !login.filedAs) return;

    const named = journalOwner({ name: login.filedAs });
    void firstReading.then(() => moveEntries(journalOf(named).waiting, named, journalOwner(login)));
  });
}
