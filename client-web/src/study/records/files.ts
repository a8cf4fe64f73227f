// Record files, through common/records. Each job has a worker of its own, so that the page never
// waits for it, and because a module never gives back the memory that a large file took.
import { recordsPerMessage } from "../../limits";
import type { Rule } from "../../terms";
import { Thread } from "../thread";
import type { Format, GameRecord, Reading, Source, Written } from "./reading";
import type { Steps } from "./worker";

async function withThread<T>(
  job: (thread: Thread<Steps>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const thread = new Thread<Steps>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  signal?.addEventListener("abort", () => thread.stop());
  try {
    return await job(thread);
  } finally {
    thread.stop();
  }
}

/** What is no `File` was pasted, and is UTF-8 whatever it declares. */
export function encodingOf(file: Blob, chosen: string): string {
  return file instanceof File ? chosen : "utf-8";
}

/** An empty `encoding` leaves it to the file. */
export function readRecords(file: Blob, encoding = "", signal?: AbortSignal): Promise<Reading> {
  return withThread(async (thread) => {
    const longestList = await thread.ask("read", [file, encodingOf(file, encoding)], signal);
    const whole: Reading = { games: [], errors: [], warnings: [] };
    for (let start = 0; start < longestList; start += recordsPerMessage) {
      const { games, errors, warnings } = await thread.ask(
        "slice",
        [start, start + recordsPerMessage],
        signal,
      );
      whole.games.push(...games);
      whole.errors.push(...errors);
      whole.warnings.push(...warnings);
    }
    return whole;
  }, signal);
}

export function writeRecord(game: GameRecord, format: Format): Promise<Written> {
  return withThread((thread) => thread.ask("write", [game, format]));
}

/** Writes games of a file whole. `usualRule` is for those that state none. */
export function writeFrom(
  file: Blob,
  encoding: string,
  numbers: number[],
  usualRule: Rule,
  format: Format,
): Promise<Written> {
  return withThread((thread) =>
    thread.ask("convert", [file, encodingOf(file, encoding), numbers, usualRule, format]),
  );
}

/** Throws what opening it as a study would. */
export function checkStudy(source: Source): Promise<void> {
  return withThread((thread) => thread.ask("check", [source]));
}

/** The study that a file and its edits make. */
export function studyAsSgf(source: Source, edits: string[]): Promise<Blob> {
  return withThread((thread) => thread.ask("study", [source, edits]));
}

/**
 * The same, joined with another version. `ours` are the edits since the two parted, if they are known.
 * They are then made again in `theirs`, so that what only they changed stands.
 */
export function mergedStudy(
  source: Source,
  edits: string[],
  theirs: Source,
  ours: string[] | null,
): Promise<Blob> {
  return withThread((thread) => thread.ask("merge", [source, edits, theirs, ours]));
}
