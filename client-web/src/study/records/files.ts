// Record files, through common/records. Each job has a worker of its own, so that the page never
// waits for it, and because a module never gives back the memory that a large file took.
import { recordsPerMessage } from "../../limits";
import { Refusal } from "../../refusal";
import type { Rule } from "../../terms";
import type { Format, GameRecord, Reading, Source, Written } from "./reading";
import type { Answer, Output, Steps } from "./worker";

type Ask = <Name extends keyof Steps>(
  step: Name,
  ...inputs: Parameters<Steps[Name]>
) => Promise<Output<Name>>;

/** `job` asks for one step at a time. */
async function withWorker<T>(job: (ask: Ask) => Promise<T>, signal?: AbortSignal): Promise<T> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const ask: Ask = (step, ...inputs) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Answer<typeof step>>): void => {
        if ("error" in data) reject(new Refusal(data.error));
        else resolve(data.output);
      };
      worker.postMessage({ step, inputs });
    });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = (): void => reject(new Refusal("not_loaded"));
    signal?.addEventListener("abort", () => reject(new Refusal("cancelled")));
  });

  try {
    return await Promise.race([job(ask), failure]);
  } finally {
    worker.terminate();
  }
}

/** What is no `File` was pasted, and is UTF-8 whatever it declares. */
export function encodingOf(file: Blob, chosen: string): string {
  return file instanceof File ? chosen : "utf-8";
}

/** An empty `encoding` leaves it to the file. */
export function readRecords(file: Blob, encoding = "", signal?: AbortSignal): Promise<Reading> {
  return withWorker(async (ask) => {
    const longestList = await ask("read", file, encodingOf(file, encoding));
    const whole: Reading = { games: [], errors: [], warnings: [] };
    for (let start = 0; start < longestList; start += recordsPerMessage) {
      const { games, errors, warnings } = await ask("slice", start, start + recordsPerMessage);
      whole.games.push(...games);
      whole.errors.push(...errors);
      whole.warnings.push(...warnings);
    }
    return whole;
  }, signal);
}

export function writeRecord(game: GameRecord, format: Format): Promise<Written> {
  return withWorker((ask) => ask("write", game, format));
}

/** Writes games of a file whole. `usualRule` is for those that state none. */
export function writeFrom(
  file: Blob,
  encoding: string,
  numbers: number[],
  usualRule: Rule,
  format: Format,
): Promise<Written> {
  return withWorker((ask) =>
    ask("convert", file, encodingOf(file, encoding), numbers, usualRule, format),
  );
}

/** The study that a file and its edits make, with the lines and notes of `added` if it is given. */
export function studyAsSgf(source: Source, edits: string[], added?: Source): Promise<Blob> {
  return withWorker((ask) => ask("study", source, edits, added));
}
