// The studies on this device. Every tab may change them, and hears of the others' changes.
// A function throws `no_local_study` for one that is gone, and `studies_unavailable` if the device
// cannot keep them.
import { effect, untracked } from "@preact/signals";

import { askToKeepStorage } from "../../device/persistence";
import { randomId } from "../../device/random";
import { Stored } from "../../device/stored";
import { studyLimits } from "../../limits";
import { Refusal } from "../../refusal";
import { mergedStudy, studyAsSgf } from "../records/files";
import type { Source } from "../records/reading";
import type { Remote, StudyEntry, Transaction } from "./database";
import { editsBetween, transact, withEntry } from "./database";

export type { Remote, StudyEntry };

/** Rewritten after each change, which is how the other tabs hear of it. */
const lastChange = new Stored("studies-changed", "", (it) => typeof it === "string");

/** Read it in an effect or a component to follow every change, from any tab. */
export function studiesChanged(): string {
  return lastChange.value;
}

/** Calls `listener` after each change, from any tab. Gives the way to stop. */
export function subscribe(listener: () => void): () => void {
  let heard = studiesChanged();
  return effect(() => {
    if (heard !== studiesChanged()) untracked(listener);
    heard = studiesChanged();
  });
}

async function announced<T>(change: Promise<T>): Promise<T> {
  const outcome = await change;
  lastChange.value = randomId();
  return outcome;
}

function revised<Entry extends StudyEntry>(entry: Entry): Entry {
  return { ...entry, revision: entry.revision + 1, changedAt: Date.now() };
}

function cutName(name: string): string {
  return [...name.trim()].slice(0, studyLimits.name).join("");
}

async function sourceOf(sgf: Blob): Promise<Source> {
  return { bytes: new Uint8Array(await sgf.arrayBuffer()), encoding: "utf-8" };
}

/** Makes `source` the study's file, in place of the edits up to the entry's `fileRevision`. */
async function putFile(
  within: Transaction,
  entry: StudyEntry & { fileRevision: number },
  source: Source,
): Promise<StudyEntry> {
  await within.objectStore("entries").put(entry);
  await within.objectStore("files").put(source, entry.id);
  await within.objectStore("edits").delete(editsBetween(entry.id, 0, entry.fileRevision));
  return entry;
}

/** The latest change first. */
export async function listStudies(): Promise<StudyEntry[]> {
  const entries = await transact((within) => within.objectStore("entries").getAll());
  return entries.sort((a, b) => b.changedAt - a.changedAt);
}

/** A Blob is SGF in UTF-8. */
export async function createStudy(
  name: string,
  contents: Blob | Source,
  remote?: Remote,
): Promise<StudyEntry> {
  const source = contents instanceof Blob ? await sourceOf(contents) : contents;
  const first = { id: randomId(), name: cutName(name), changedAt: Date.now(), revision: 1 };
  const entry = { ...first, fileRevision: 1, ...(remote && { remote }) };
  void askToKeepStorage();

  return announced(
    transact(async (within) => {
      const isFull = (await within.objectStore("entries").count()) >= studyLimits.count;
      return isFull ? new Refusal("too_many_local_studies") : putFile(within, entry, source);
    }),
  );
}

export interface Changes {
  entry: StudyEntry;
  /** Present if the edits go on from this file, and not from the revision that was asked about. */
  source?: Source;
  edits: string[];
}

/** What brings a copy from `revision` up to date. From 0, that is the whole study. */
export function changesSince(id: string, revision: number): Promise<Changes> {
  return withEntry(id, async (entry, within) => {
    const edits = await within.objectStore("edits").getAll(editsBetween(id, revision));
    const source = revision < entry.fileRevision && (await within.objectStore("files").get(id));
    return { entry, edits, ...(source && { source }) };
  });
}

async function wholeStudy(id: string): Promise<Required<Changes>> {
  const { entry, source, edits } = await changesSince(id, 0);
  if (!source) throw new Refusal("no_local_study");
  return { entry, source, edits };
}

/** The study as SGF, and the revision that this is of. */
export async function readStudy(id: string): Promise<StudyEntry & { sgf: Blob }> {
  const { entry, source, edits } = await wholeStudy(id);
  return { ...entry, sgf: await studyAsSgf(source, edits) };
}

/** Changes nothing, and gives null, if the study is no longer at `revision`. */
export async function replaceStudy(
  id: string,
  sgf: Blob,
  revision: number,
): Promise<StudyEntry | null> {
  const source = await sourceOf(sgf);
  return announced(
    withEntry(id, async (entry, within) => {
      if (entry.revision !== revision) return null;
      return putFile(within, { ...revised(entry), fileRevision: revision + 1 }, source);
    }),
  );
}

/** Takes in another version. `base` is the revision that it was made from, or 0 if none is known. */
export async function mergeStudy(id: string, sgf: Blob, base: number): Promise<StudyEntry> {
  const theirs = await sourceOf(sgf);
  for (;;) {
    const { entry, source, edits } = await wholeStudy(id);
    const since = await changesSince(id, base);
    const merged = await mergedStudy(source, edits, theirs, since.source ? null : since.edits);

    const replaced = await replaceStudy(id, merged, entry.revision);
    if (replaced) return replaced;
  }
}

/** Folds the edits into the file, so that it opens sooner. The revision stays. */
export async function compactStudy(id: string): Promise<void> {
  const { sgf, revision } = await readStudy(id);
  const source = await sourceOf(sgf);
  await withEntry(id, async (entry, within) => {
    if (entry.fileRevision >= revision) return;
    await putFile(within, { ...entry, fileRevision: revision }, source);
  });
}

/** Adds edits, as common/records words them, after all that any tab has made. */
export function appendEdits(id: string, edits: string[]): Promise<StudyEntry> {
  return announced(
    withEntry(id, async (entry, within) => {
      for (const edit of edits) {
        entry = revised(entry);
        await within.objectStore("edits").put(edit, [id, entry.revision]);
      }
      await within.objectStore("entries").put(entry);
      return entry;
    }),
  );
}

export function renameStudy(id: string, name: string): Promise<StudyEntry> {
  return announced(
    withEntry(id, async (entry, within) => {
      const renamed = { ...revised(entry), name: cutName(name) };
      await within.objectStore("entries").put(renamed);
      return renamed;
    }),
  );
}

/** Null makes it a study of this device alone. */
export function setRemote(id: string, remote: Remote | null): Promise<void> {
  return announced(
    withEntry(id, async (entry, within) => {
      if (remote) entry.remote = remote;
      else delete entry.remote;
      await within.objectStore("entries").put(entry);
    }),
  );
}

export function deleteStudy(id: string): Promise<void> {
  return announced(
    transact(async (within) => {
      await within.objectStore("entries").delete(id);
      await within.objectStore("files").delete(id);
      await within.objectStore("edits").delete(editsBetween(id, 0));
    }),
  );
}
