// Keeps a server's database as a fixture, and starts a server on a copy of one.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { Machine } from "../../end-to-end/support/machine.js";
import { ask, sharedPostgres } from "../../end-to-end/support/postgres.js";
import { temporaryFolder } from "../../end-to-end/support/programs.js";
import { startCluster, startServer } from "../../end-to-end/support/server.js";

/** With these, nothing lapses or is refused because the machine is slow or fast. */
export const PATIENT = {
  "no-rate-limits": true,
  "first-move-wait-s": 3600,
  "invitation-life-s": 86_400,
};

/** After a crash, the latest writes are in the second file. */
const SQLITE_SUFFIXES = ["", "-wal"];

export const sqlite = {
  name: "sqlite",

  create: () => path.join(temporaryFolder(), "sebaris.db"),

  start: (t, flags, env) => startServer(t, { ...PATIENT, ...flags }, env),

  save(database, release, folder) {
    for (const suffix of SQLITE_SUFFIXES.filter((each) => existsSync(database + each))) {
      release.write(`${folder}/sqlite${suffix}.gz`, readFileSync(database + suffix));
    }
  },

  restore(release, folder) {
    const database = this.create();
    for (const suffix of SQLITE_SUFFIXES) {
      const name = `${folder}/sqlite${suffix}.gz`;
      if (existsSync(release.pathOf(name))) writeFileSync(database + suffix, release.read(name));
    }
    return database;
  },
};

let databases = 0;

export const postgresql = {
  name: "postgresql",

  /** A database and not only a schema, so that its dump is like a host's. */
  async create() {
    const postgres = await sharedPostgres();
    const name = `sebaris_${++databases}`;
    await ask(postgres.urlOf("postgres"), `CREATE DATABASE ${name}`);
    return postgres.urlOf(name);
  },

  start: (t, flags, env) => startCluster(t, { ...PATIENT, ...flags }, 1, env),

  save(database, release, folder) {
    const dump = execFileSync("pg_dump", ["--format=custom", "--compress=0", database]);
    release.write(`${folder}/dump.gz`, dump);
  },

  async restore(release, folder) {
    const database = await this.create();
    const input = release.read(`${folder}/dump.gz`);
    execFileSync("pg_restore", ["--exit-on-error", "--dbname", database], { input });
    return database;
  },
};

/**
 * The environment of a program for which it is `date` again, whatever today is. So a fixture's
 * logins have not expired, and its week is not over.
 */
export function turnClockTo(date) {
  return new Machine({ wall_clock_shift_s: Math.ceil((new Date(date) - Date.now()) / 1000) }).env;
}

/** Today's server, on the SQLite file that was pinned with a client's storage in `folder`. */
export function startServerOf(t, release, folder) {
  const { pinnedAt } = release.readJson(`${folder}/facts.json`);
  return sqlite.start(t, { database: sqlite.restore(release, folder) }, turnClockTo(pinnedAt));
}
