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

const SQLITE_COLUMNS = `
  SELECT t.name || '.' || c.name || ' ' || c.type || iif(c."notnull" OR c.pk, ' NOT NULL', '')
  FROM sqlite_schema t, pragma_table_info(t.name) c
  WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'`;

const POSTGRES_COLUMNS = `
  SELECT table_name || '.' || column_name || ' '
    || CASE data_type
      WHEN 'bigint' THEN 'INTEGER' WHEN 'double precision' THEN 'REAL' WHEN 'bytea' THEN 'BLOB'
      ELSE upper(data_type) END
    || CASE is_nullable WHEN 'NO' THEN ' NOT NULL' ELSE '' END
  FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
  WHERE table_schema = current_schema() AND table_type = 'BASE TABLE'`;

/** Every column, in order and with SQLite's name for its type: `players.bot INTEGER NOT NULL`. */
export function columnsOf(database) {
  if (!isPostgres(database)) return query(database, SQLITE_COLUMNS).sort();

  const output = execFileSync("psql", ["-XAt", "--command", POSTGRES_COLUMNS, database]);
  return String(output).trim().split("\n").sort();
}
