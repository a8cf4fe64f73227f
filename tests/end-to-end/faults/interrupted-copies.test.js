// A backup or a restore that is killed or interrupted part of the way.
import assert from "node:assert/strict";
import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { assertIntact, query } from "../support/database.js";
import { Machine } from "../support/machine.js";
import { outputOf, run, temporaryFolder } from "../support/programs.js";
import { startServer } from "../support/server.js";

const newFile = (name) => path.join(temporaryFolder(), name);
const filesBeside = (file) => readdirSync(path.dirname(file));
const accountsIn = (file) =>
  query(file, "SELECT name FROM players WHERE id > 0 ORDER BY name").join();

/** The backup has ana. The dead server's database has ben too, but only in its log. */
async function crashedAfterBackup(t) {
  const server = await startServer(t);
  const copy = newFile("copy.db");
  await server.register("ana");
  await server.command(["backup", copy]);
  await server.register("ben");
  await server.kill();
  return { server, copy };
}

const restoreKilledAt = (call, copy, database) =>
  run("sebaris-server", ["restore", "--force", copy, "--database", database], {
    env: new Machine({ calls_to_kill: call }).env,
  });

test("a restore that is killed at any point leaves the old database or the new one", async (t) => {
  const { server, copy } = await crashedAfterBackup(t);
  const outcomes = new Set();
  const isKilledAt = async (call) => {
    const database = newFile("sebaris.db");
    for (const end of ["", "-wal"]) copyFileSync(server.database + end, database + end);
    const { status, stderr } = await restoreKilledAt(call, copy, database);
    assert.ok(status === 0 || status === "SIGKILL", stderr);

    assertIntact(database);
    const accounts = accountsIn(database);
    if (accounts === "ana") assert.equal(accountsIn(`${database}.replaced-1`), "ana,ben");
    if (status !== 0) outcomes.add(accounts);
    return status !== 0;
  };

  // Most calls write one page each. The last ones are the syncs between the changes of name.
  const stride = 12;
  let end = 1;
  while (await isKilledAt(end)) end += stride;
  for (let call = end - 2 * stride; call < end; call++) await isKilledAt(call);

  assert.deepEqual([...outcomes].sort(), ["ana", "ana,ben"]);
});

test("after a restore to an empty place is killed, the server wants it run again", async (t) => {
  const { copy } = await crashedAfterBackup(t);
  const database = newFile("sebaris.db");
  await restoreKilledAt(5, copy, database);

  const start = await run("sebaris-server", ["--listen", "127.0.0.1:0", "--database", database]);
  assert.equal(start.status, 1);
  assert.match(start.stderr, /restore to .* was interrupted\. Run it again/);

  await outputOf("sebaris-server", ["restore", copy, "--database", database]);
  assert.deepEqual(filesBeside(database), ["sebaris.db", "sebaris.db.lock"]);
  assert.equal(accountsIn(database), "ana");
});

test("the server clears up after a restore that was killed, and serves the old database", async (t) => {
  const { server, copy } = await crashedAfterBackup(t);
  await restoreKilledAt(5, copy, server.database);
  assert.match(filesBeside(server.database).join(), /unfinished/);

  await server.start();

  await server.rest().get("/players/ben");
  assert.doesNotMatch(filesBeside(server.database).join(), /unfinished/);
});

test("a damaged database is set aside with its log", async (t) => {
  const { server, copy } = await crashedAfterBackup(t);
  for (const end of ["", "-wal"]) writeFileSync(server.database + end, "damaged ".repeat(1000));

  await outputOf("sebaris-server", ["restore", "--force", copy, "--database", server.database]);

  assert.equal(accountsIn(server.database), "ana");
  assert.match(filesBeside(server.database).join(), /replaced-1,.*replaced-1-wal/);
});

test("an interrupted backup leaves nothing, and the next clears up after a killed one", async (t) => {
  const server = await startServer(t);
  const copy = newFile("monday.db");
  const backUpUntil = (signal) => {
    const { env } = new Machine({ calls_to_kill: 5, kill_signal: constants.signals[signal] });
    return server.command(["backup", copy], { env });
  };

  for (const signal of ["SIGINT", "SIGTERM"]) {
    const { status, stderr } = await backUpUntil(signal);
    assert.deepEqual([status, stderr], [1, "Interrupted. Nothing was written.\n"]);
    assert.deepEqual(filesBeside(copy), []);
  }

  await backUpUntil("SIGKILL");
  assert.match(filesBeside(copy).join(), /unfinished/);
  await server.command(["backup", path.join(path.dirname(copy), "tuesday.db")]);
  assert.deepEqual(filesBeside(copy), ["tuesday.db"]);
});
