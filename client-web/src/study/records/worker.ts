// The thread that reads or writes one record file.
import recordsUrl from "@wasm/records.wasm?url";

import { type Call, decisionsText, load } from "../../engine/module";
import { codeOf } from "../../refusal";
import type { Rule } from "../../terms";
import { StudyModule } from "../studies/module";
import { isOutOfMemory, recordsHost } from "./host";
import type { Format, GameRecord, Problem, Reading, Source, Written } from "./reading";

let call: Call;
let reading: Reading;
let written: Blob;

const loaded = load(
  recordsUrl,
  recordsHost((file) => (written = file)),
).then((it) => (call = it));
// A failure to load is reported in the first answer.
loaded.catch(() => null);

function writeAdded(format: Format): Written {
  const losses = call("write", format) as Problem[];
  return { file: written, losses };
}

const steps = {
  /** Gives the length of the reading's longest list. */
  async read(file: Blob, encoding: string): Promise<number> {
    reading = call("admit", file.size) as Reading;
    if (reading.errors.length === 0) {
      const bytes = new Uint8Array(await file.arrayBuffer());
      reading = call("read", bytes, bytes.length, encoding) as Reading;
    }
    return Math.max(reading.games.length, reading.errors.length, reading.warnings.length);
  },

  slice(start: number, end: number): Reading {
    return {
      games: reading.games.slice(start, end),
      errors: reading.errors.slice(start, end),
      warnings: reading.warnings.slice(start, end),
    };
  },

  write(game: GameRecord, format: Format): Written {
    const { size, rule, opening, result, setup_plies = 0, moves } = game;
    const terms = [size, rule, opening, result, setup_plies, decisionsText(game), ...moves];
    const names = [game.black, game.white, game.event, game.date].map((text) => text ?? "");
    call("add", terms.join(" "), ...names);
    return writeAdded(format);
  },

  async convert(
    file: Blob,
    encoding: string,
    numbers: number[],
    usualRule: Rule,
    format: Format,
  ): Promise<Written> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    call("add_from", bytes, bytes.length, encoding, numbers.join(" "), usualRule);
    return writeAdded(format);
  },

  async study(source: Source, edits: string[], added?: Source): Promise<Blob> {
    const study = await StudyModule.load();
    study.open(source);
    study.replay(edits);
    if (added) study.merge(added);
    return study.write("sgf").file;
  },
};

export type Steps = typeof steps;
export type Output<Name extends keyof Steps> = Awaited<ReturnType<Steps[Name]>>;
export type Answer<Name extends keyof Steps> = { output: Output<Name> } | { error: string };

interface Question {
  step: keyof Steps;
  inputs: never[];
}

function faultOf(step: keyof Steps, error: unknown): string {
  if (isOutOfMemory(error)) return "out_of_memory";
  return step === "read" ? "unreadable_file" : "unwritable_file";
}

addEventListener("message", ({ data: { step, inputs } }: MessageEvent<Question>) => {
  const work: Record<keyof Steps, (...given: never[]) => unknown> = steps;
  loaded
    .then(() => work[step](...inputs))
    .then(
      (output) => postMessage({ output }),
      (error: unknown) => postMessage({ error: codeOf(error) ?? faultOf(step, error) }),
    );
});
