// Looks into a server's database with that database's own tools.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const isPostgres = (database) => database.startsWith("postgresql:");

/** The lines that `sql` prints. It only reads, so the server may be running. */
export function query(database, sql) {
  const output = execFileSync("sqlite3", ["-readonly", "-cmd", ".timeout 60000", database, sql]);
  return String(output).trim().split("\n");
}

/** Behind the back of a server, which should be stopped. */
export function change(database, sql) {
  if (isPostgres(database)) execFileSync("psql", ["--command", sql, database]);
  else execFileSync("sqlite3", [database, sql]);
}

/** As one text to search. */
export function allStoredIn(database) {
  if (isPostgres(database))
    return String(execFileSync("pg_dump", ["--data-only", database], { maxBuffer: Infinity }));

  const folder = path.dirname(database);
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ name }) => readFileSync(path.join(folder, name), "latin1")).join();
}

/** PostgreSQL looks after its own files. */
export function assertIntact(database) {
  if (isPostgres(database)) return;
  assert.deepEqual(query(database, "PRAGMA integrity_check; PRAGMA foreign_key_check"), ["ok"]);
}
