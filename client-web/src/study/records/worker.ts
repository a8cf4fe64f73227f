// The thread that reads or writes one record file.
import recordsUrl from "@wasm/records.wasm?url";

import { type Call, decisionsText, load } from "../../engine/module";
import { codeOf } from "../../refusal";
import type { Rule } from "../../terms";
import { isOutOfMemory, recordsHost } from "./host";
import type { Format, GameRecord, Reading, Source } from "./reading";

let call: Call;
let reading: Reading;
let written: Blob;

const loaded = load(
  recordsUrl,
  recordsHost((file) => (written = file)),
).then((it) => (call = it));
// A failure to load is reported in the first answer.
loaded.catch(() => null);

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

  add(games: GameRecord[], usualRule?: Rule): void {
    for (const game of games) {
      const { size, opening, result, setup_plies = 0, moves } = game;
      const rule = game.rule ?? usualRule;
      const names = [game.black, game.white, game.event, game.date].map((text) => text ?? "");
      call(
        "add",
        [size, rule, opening, result, setup_plies, decisionsText(game), ...moves].join(" "),
        ...names,
      );
    }
  },

  write(format: Format): Blob {
    call("write", format);
    return written;
  },

  study({ bytes, encoding, game = -1, rule }: Source, edits: string[], added?: Source): Blob {
    call("study_open", bytes, bytes.length, encoding, game, rule ?? "");
    for (const edit of edits) call("study_replay", edit);
    if (added) call("study_merge", added.bytes, added.bytes.length, added.encoding);
    call("study_write", "sgf");
    return written;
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
