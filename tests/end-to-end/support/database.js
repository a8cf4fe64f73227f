// Looks into a server's file with SQLite's own shell.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

/** The lines that `sql` prints. It only reads, so the server may be running. */
export function query(database, sql) {
  const output = execFileSync("sqlite3", ["-readonly", "-cmd", ".timeout 60000", database, sql]);
  return String(output).trim().split("\n");
}

/** PostgreSQL looks after its own files. */
export function assertIntact(database) {
  if (database.startsWith("postgresql:")) return;
  assert.deepEqual(query(database, "PRAGMA integrity_check; PRAGMA foreign_key_check"), ["ok"]);
}
