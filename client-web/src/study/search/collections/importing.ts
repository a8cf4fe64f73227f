// Makes a collection of record files. That goes on whichever page the player turns to.
import { signal } from "@preact/signals";

import { randomId } from "../../../device/random";
import { numberText } from "../../../i18n/wording";
import { explain, t } from "../../../i18n/words";
import { problemsListed } from "../../../limits";
import { guardWhile } from "../../../navigation/unsaved";
import { codeOf, Refusal } from "../../../refusal";
import { isEncodingProblem } from "../../records/EncodingChoice";
import type { Problem } from "../../records/reading";
import { type SearchThread, searchThread } from "../thread";
import type { Problems } from "../worker";
import { bytesIn, type Collection, keepCollection, readCollections, roomBeside } from "./store";

interface Order {
  files: File[];
  /** The files whose text did not decode by itself. */
  misread: Set<File>;
  /** What the player has chosen for those. Empty leaves it to each. */
  encoding: string;
  /** The collection's. Files that are read again in another encoding keep it. */
  id: string;
}

export interface FileProblems extends Problems {
  first: (Problem & { file: File })[];
}

export interface Report extends Order {
  games: number;
  errors: FileProblems;
  warnings: FileProblems;
  /** Why nothing was kept. */
  failure?: unknown;
}

interface Progress {
  file: File;
  /** Of all the files' bytes. Unknown with a single file, which is read in one go. */
  share?: number;
  games: number;
  cancel: () => void;
}

/** Null unless files are being read. */
export const progress = signal<Progress | null>(null);
/** Of the last import, once it is over. */
export const report = signal<Report | null>(null);
export const isImporting = signal(false);

guardWhile(() => isImporting.value);

function gather(all: FileProblems, { count, first }: Problems, file: File): void {
  const room = problemsListed - all.first.length;
  all.count += count;
  all.first.push(...first.slice(0, room).map((problem) => ({ ...problem, file })));
}

/** Fills in `made` on the way. Nothing is stored unless it all is. */
async function makeCollection(
  made: Report,
  thread: SearchThread,
  stop: AbortController,
): Promise<void> {
  const { files, misread, id } = made;
  const others = (await readCollections()).filter((it) => it.id !== id);
  const room = roomBeside(others);
  const allBytes = files.reduce((sum, { size }) => sum + size, 0);

  const parts: Collection["files"] = [];
  let readBytes = 0;
  for (const file of files) {
    const share = files.length > 1 ? readBytes / (allBytes || 1) : undefined;
    progress.value = { file, share, games: made.games, cancel: () => stop.abort() };

    const encoding = misread.has(file) ? made.encoding : "";
    const read = await thread.ask("packFile", [file, encoding, room], stop.signal);
    if ([...read.warnings.first, ...read.errors.first].some(isEncodingProblem)) misread.add(file);
    if (read.games > 0) parts.push({ name: file.name, games: read.games });
    made.games += read.games;
    gather(made.errors, read.errors, file);
    gather(made.warnings, read.warnings, file);
    readBytes += file.size;
  }
  if (made.games === 0) return;

  const packed = await thread.ask("finishPacking", [], stop.signal);
  for (const other of others.filter((it) => bytesIn([it]) === bytesIn([packed]))) {
    const isSame = await thread.ask("isSame", [packed, other], stop.signal);
    if (isSame) throw new Refusal("collection_repeated");
  }

  progress.value = null;
  await keepCollection({ ...packed, id, files: parts, games: made.games, addedAt: Date.now() });
}

async function carryOut(order: Order): Promise<void> {
  if (isImporting.value) return;
  isImporting.value = true;
  report.value = null;

  const none = (): FileProblems => ({ count: 0, first: [] });
  const made: Report = { ...order, games: 0, errors: none(), warnings: none() };
  const thread = searchThread((count) => {
    progress.value &&= { ...progress.value, games: made.games + count };
  });
  const stop = new AbortController();
  stop.signal.addEventListener("abort", () => thread.stop());

  try {
    await makeCollection(made, thread, stop);
    report.value = made;
  } catch (failure) {
    if (codeOf(failure) !== "cancelled") report.value = { ...made, failure };
  } finally {
    thread.stop();
    progress.value = null;
    isImporting.value = false;
  }
}

export function importFiles(files: File[]): void {
  void carryOut({ files, misread: new Set(), encoding: "", id: randomId() });
}

export function importAgain({ files, misread, id }: Report, encoding: string): void {
  void carryOut({ files, misread, encoding, id });
}

export function summaryOf({ games, errors, failure }: Report): string {
  if (failure !== undefined) return explain(failure);

  const lost = errors.count > 0 ? t("records.errors", { count: errors.count }) : "";
  return `${t("search.imported", { count: games, games: numberText(games) })} ${lost}`.trim();
}
