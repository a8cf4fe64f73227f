// The two sets of migrations are written apart, and must come to the same tables and columns.
import assert from "node:assert/strict";
import { test } from "node:test";

import { columnsOf } from "../support/database.js";
import { startCluster, startServer } from "../support/server.js";

/** PostgreSQL has the sequence `serials` for it. */
const ONLY_IN_SQLITE = ["serial"];

const ONLY_IN_POSTGRESQL = [
  // The count of migrations, which SQLite keeps in `PRAGMA user_version`.
  "sebaris_schema",
  // What several servers need to work together: docs/storage.md.
  "nodes",
  "rank_changes",
  "game_time.clock_ms",
];

/** `exceptions` are tables and columns, each of which must be there. */
function without(exceptions, columns) {
  const names = (exception, column) => new RegExp(`^${exception}\\b`).test(column);

  for (const exception of exceptions) {
    assert.ok(
      columns.some((column) => names(exception, column)),
      `there is no ${exception}`,
    );
  }
  return columns.filter((column) => !exceptions.some((exception) => names(exception, column)));
}

test("SQLite and PostgreSQL have the same tables and columns, of the same types", async (t) => {
  const sqlite = await startServer(t);
  const postgresql = await startCluster(t, {}, 1);

  assert.deepEqual(
    without(ONLY_IN_POSTGRESQL, columnsOf(postgresql.database)),
    without(ONLY_IN_SQLITE, columnsOf(sqlite.database)),
  );
});
