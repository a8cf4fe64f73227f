// One process of the real server, through all its runs.
import assert from "node:assert/strict";

import { Program } from "./programs.js";

function argumentsOf(flags) {
  return Object.entries(flags).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, value],
  );
}

export class Node {
  /** `host:port`, once it has started. */
  address = null;

  #flags;
  #env;
  #runs = [];
  #current = null;

  constructor(flags, env) {
    this.#flags = flags;
    this.#env = env;
  }

  get isRunning() {
    return this.#current !== null;
  }

  get pid() {
    return this.#current.pid;
  }

  get log() {
    return this.#runs.map((run) => run.stderr).join("");
  }

  /** Takes a free port, unless `samePort` asks for that of the last run. */
  async start({ samePort = false, flags = {} } = {}) {
    const listen = samePort ? this.address : "127.0.0.1:0";
    const args = argumentsOf({ listen, ...this.#flags, ...flags });

    this.#current = new Program("sebaris-server", args, { env: this.#env });
    this.#runs.push(this.#current);
    [, this.address] = await this.#current.prints(/listening on http:\/\/([\d.]+:\d+)\D/);
  }

  stop(signal = "SIGTERM") {
    return this.#end(signal, 0);
  }

  kill() {
    return this.#end("SIGKILL", "SIGKILL");
  }

  /** Waits for it to end by itself, and gives its status. */
  async exit() {
    const { status } = await this.#current.exit();
    this.#current = null;
    return status;
  }

  /** Halts the process until `meanwhile` ends, as when its machine is suspended. */
  async freeze(meanwhile) {
    this.#current.signal("SIGSTOP");
    try {
      await meanwhile();
    } finally {
      this.#current.signal("SIGCONT");
    }
  }

  async #end(signal, expected) {
    const run = this.#current;
    this.#current = null;
    run.signal(signal);

    const { status, stderr } = await run.exit().finally(() => run.signal("SIGKILL"));
    assert.equal(status, expected, `the server ended with ${status}:\n${stderr}`);
  }
}
