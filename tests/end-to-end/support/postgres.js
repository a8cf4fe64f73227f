// A real PostgreSQL in a temporary folder, to stop, crash and start again.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

import { Program, ROOT } from "./programs.js";

const SCRIPT = path.join(ROOT, "tests/support/postgres.sh");

/** The lines that `sql` prints. */
export async function ask(url, sql) {
  const { stdout } = await promisify(execFile)("psql", [
    "-XAtq",
    "-v",
    "ON_ERROR_STOP=1",
    "-c",
    sql,
    url,
  ]);
  return stdout.trim().split("\n");
}

export class Postgres {
  #folder = mkdtempSync(path.join(tmpdir(), "sebaris-postgres-"));
  #program = null;
  #databases = 0;

  constructor() {
    process.on("exit", () => rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 }));
  }

  async start() {
    this.#program = new Program(SCRIPT, [this.#folder, "--fsync=off"]);
    await this.#program.prints(/ready to accept connections/);
    this.#program.detach();
  }

  /** Says goodbye to its clients, and writes everything out. */
  stop() {
    return this.#end("SIGINT");
  }

  /** Ends at once, and recovers from its log at the next start. */
  crash() {
    return this.#end("SIGQUIT");
  }

  /** Returns the URL of an empty schema, which is as good as a database and far quicker to make. */
  async newDatabase() {
    const name = `test_${++this.#databases}`;
    await ask(this.urlOf("postgres"), `CREATE SCHEMA ${name}`);
    return `${this.urlOf("postgres")}&options=-csearch_path%3D${name}`;
  }

  urlOf(name) {
    return `postgresql:///${name}?user=test&host=${this.#folder}`;
  }

  async #end(signal) {
    this.#program.signal(signal);
    await this.#program.exit();
  }
}

let shared;

/** One for all the tests of a file. Those that stop it must start it again. */
export function sharedPostgres() {
  shared ??= (async () => {
    const postgres = new Postgres();
    await postgres.start();
    return postgres;
  })();
  return shared;
}
