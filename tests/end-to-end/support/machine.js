// A machine whose disk and clocks fail on demand. tests/faults/faulty_machine.cpp is its other half.
import {
  closeSync,
  copyFileSync,
  existsSync,
  openSync,
  rmSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import path from "node:path";

import { programPath, temporaryFolder } from "./programs.js";
import { startServer } from "./server.js";

/** In the order of the library's `Switches`, which says what each does. */
const SWITCHES = [
  "writes_to_full_disk",
  "syncs_fail",
  "calls_to_kill",
  "kill_signal",
  "keeps_synced_copies",
  "wall_clock_shift_s",
  "steady_clock_shift_s",
];
const SWITCH_BYTES = BigInt64Array.BYTES_PER_ELEMENT;

export class Machine {
  #file = path.join(temporaryFolder(), "switches");

  constructor(switches = {}) {
    writeFileSync(this.#file, new BigInt64Array(SWITCHES.length));
    this.set(switches);
  }

  /** The environment of a program that runs on this machine. */
  get env() {
    return {
      FAULTY_MACHINE: this.#file,
      LD_PRELOAD: programPath("../tests/bin/faulty_machine.so"),
      ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0`,
    };
  }

  startServer(t, flags) {
    return startServer(t, flags, this.env);
  }

  /** Takes effect at once. `switches` are like `{ syncs_fail: 1 }`, and 0 is off. */
  set(switches) {
    const file = openSync(this.#file, "r+");

    for (const [name, value] of Object.entries(switches)) {
      if (!SWITCHES.includes(name)) throw new Error(`there is no switch ${name}`);
      const position = SWITCHES.indexOf(name) * SWITCH_BYTES;
      writeSync(file, BigInt64Array.of(BigInt(value)), 0, SWITCH_BYTES, position);
    }
    closeSync(file);
  }
}

/** Leaves of a dead server's files what a power cut would. It needs `keeps_synced_copies`. */
export function loseUnsyncedWrites(database) {
  for (const file of [database, `${database}-wal`, `${database}-shm`]) {
    rmSync(file, { force: true });
    if (existsSync(`${file}.synced`)) copyFileSync(`${file}.synced`, file);
  }
}
