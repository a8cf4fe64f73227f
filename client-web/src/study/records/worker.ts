// The thread that reads or writes one record file.
import recordsUrl from "@wasm/records.wasm?url";

import { type Call, decisionsText, load } from "../../engine/module";
import type { Rule } from "../../terms";
import { serve } from "../steps";
import { isRemoval, StudyModule } from "../studies/module";
import { recordsHost } from "./host";
import type { Format, GameRecord, Problem, Reading, Source, Written } from "./reading";

let call: Call;
let reading: Reading;
let written: Blob;

const loaded = load(
  recordsUrl,
  recordsHost((file) => (written = file)),
).then((it) => (call = it));

function writeAdded(format: Format): Written {
  const losses = call("write", format) as Problem[];
  return { file: written, losses };
}

async function opened(source: Source, edits: string[] = []): Promise<StudyModule> {
  const study = await StudyModule.load();
  study.open(source);
  study.replay(edits);
  return study;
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

  async check(source: Source): Promise<void> {
    await opened(source);
  },

  async study(source: Source, edits: string[]): Promise<Blob> {
    return (await opened(source, edits)).write("sgf").file;
  },

  async merge(
    source: Source,
    edits: string[],
    theirs: Source,
    ours: string[] | null,
  ): Promise<Blob> {
    // This refuses what cannot be joined, and is all that can be done with no common version.
    const study = await opened(source, edits);
    study.merge(theirs);

    if (ours) {
      study.open(theirs);
      study.replay(ours);
      // They may have added to a branch that was deleted here.
      if (ours.some(isRemoval)) study.merge(theirs);
    }
    return study.write("sgf").file;
  },
};

export type Steps = typeof steps;

serve(steps, loaded, (step) => (step === "read" ? "unreadable_file" : "unwritable_file"));
