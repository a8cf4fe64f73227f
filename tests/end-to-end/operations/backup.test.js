// Backups by hand and by schedule, and going back to one.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Club } from "../support/club.js";
import { assertIntact, query } from "../support/database.js";
import { assertFields } from "../support/fields.js";
import { eventually } from "../support/patience.js";
import { programPath, run, temporaryFolder } from "../support/programs.js";
import { startServer } from "../support/server.js";

const PAGE_BYTES = 4096;

const newFile = (name = "copy.db") => path.join(temporaryFolder(), name);
const accountsIn = (file) =>
  query(file, "SELECT name FROM players WHERE id > 0 AND password_hash <> ''");

async function assertRefused(command, cause) {
  const { status, stderr } = await command;
  assert.equal(status, 1, stderr);
  assert.match(stderr, cause);
}

async function backedUp(t) {
  const server = await startServer(t);
  const copy = newFile();
  await server.register("ana");
  assertFields(await server.command(["backup", copy]), { status: 0 });
  return { server, copy };
}

test("a backup made during play has all that was acknowledged before it, and can be served", async (t) => {
  const server = await startServer(t, { "no-rate-limits": true });
  const club = await Club.open(server);
  await club.play(100);
  const [{ black, games }] = club.pairs;
  const before = structuredClone(games);
  const [copy, database] = [newFile(), newFile("restored.db")];

  const { stdout } = await server.command(["backup", copy]);
  await club.finish();

  assert.match(stdout, /Backed up 2 account\(s\) and \d+ game\(s\)/);
  assert.equal(statSync(copy).mode & 0o777, 0o600);
  assert.deepEqual(readdirSync(path.dirname(copy)), ["copy.db"]);

  assertFields(await run("sebaris-server", ["restore", copy, "--database", database]), {
    status: 0,
  });
  const rest = (await startServer(t, { database })).rest(black.token);
  assertFields(await rest.get("/me"), { name: "ana" });
  for (const { id, plies } of before)
    assert.ok((await rest.get(`/games/${id}`)).moves.length >= plies);
  assert.deepEqual(query(database, "PRAGMA journal_mode"), ["wal"]);
});

test("a backup replaces a file only when told to, and never the database", async (t) => {
  const { server, copy } = await backedUp(t);
  await server.register("ben");

  await assertRefused(server.command(["backup", copy]), /exists.*--force/);
  assert.deepEqual(accountsIn(copy), ["ana"]);
  for (const suffix of ["", "-wal"]) {
    await assertRefused(server.command(["backup", "--force", server.database + suffix]), /itself/);
  }
  await assertRefused(server.command(["backup", path.dirname(copy)]), /is not a file/);
  await assertRefused(server.command(["backup", newFile("missing/copy.db")]), /No such file/);

  await server.command(["backup", "--force", copy]);
  assert.deepEqual(accountsIn(copy), ["ana", "ben"]);
});

test("a backup that runs out of room leaves the one before, and nothing else", async (t) => {
  const { server, copy } = await backedUp(t);
  const command = [
    programPath("sebaris-server"),
    "backup",
    "--force",
    copy,
    "--database",
    server.database,
  ];

  await assertRefused(
    run("/usr/bin/prlimit", [`--fsize=${10 * PAGE_BYTES}`, ...command]),
    /Cannot copy/,
  );

  assert.deepEqual(readdirSync(path.dirname(copy)), ["copy.db"]);
  assertIntact(copy);
});

test("restore wants the server stopped and --force, and keeps what it replaces", async (t) => {
  const { server, copy } = await backedUp(t);
  await server.register("ben");

  await assertRefused(server.command(["restore", "--force", copy]), /server is using/);
  await server.kill();
  await assertRefused(server.command(["restore", copy]), /exists.*--force/);
  const { stdout } = await server.command(["restore", "--force", copy]);
  await server.start();

  await server.rest().get("/players/ana");
  await server.rest().refused("404 no_such_player", "GET", "/players/ben");
  assert.deepEqual(accountsIn(/is now (.*)\.\n/.exec(stdout)[1]), ["ana", "ben"]);
});

test("restore keeps a log that was parted from its database", async (t) => {
  const { server, copy } = await backedUp(t);
  await server.register("ben");
  await server.kill();
  const aside = `${server.database}.replaced-1`;
  const moved = newFile();
  renameSync(server.database, moved);

  await assertRefused(server.command(["restore", copy]), /-wal exists.*--force/);
  await server.command(["restore", "--force", copy]);

  renameSync(moved, aside);
  assert.deepEqual(accountsIn(aside), ["ana", "ben"]);
  assert.deepEqual(accountsIn(server.database), ["ana"]);
});

test("restore refuses what is not a sound backup, and leaves the database alone", async (t) => {
  const { server, copy } = await backedUp(t);
  await server.stop();
  const [sound, database] = [readFileSync(copy), readFileSync(server.database)];
  const [page] = query(copy, "SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'players'");
  const changed = (value, from, to) => Buffer.from(sound).fill(value, from, to);

  for (const [bytes, cause] of [
    ["", /not a Sebaris database/],
    ["h8 i9 j10\n".repeat(100), /not a Sebaris database/],
    [sound.subarray(0, sound.length / 2), /damaged/],
    [changed(0xff, page * PAGE_BYTES, page * PAGE_BYTES + 100), /damaged/],
    // The last byte of the header's user_version.
    [changed(99, 63, 64), /newer version/],
  ]) {
    writeFileSync(copy, bytes);
    await assertRefused(server.command(["restore", "--force", copy]), cause);
  }
  await assertRefused(server.command(["restore", "--force", newFile()]), /There is no file/);

  assert.ok(readFileSync(server.database).equals(database));
  assert.deepEqual(readdirSync(path.dirname(server.database)), ["sebaris.db", "sebaris.db.lock"]);
});

test("scheduled backups keep the last few, and touch no other file", async (t) => {
  const folder = temporaryFolder();
  const [own, scrap] = [
    "sebaris-2026-holiday.db",
    "sebaris-000009-20260101T000000Z.db.unfinished-abcdef",
  ];
  for (const name of [own, scrap]) writeFileSync(path.join(folder, name), "");
  const flags = { "backup-folder": folder, "backup-interval-s": 1, "backups-kept": 2 };
  const server = await startServer(t, flags);
  await server.register("ana");
  const made = () => server.log.match(/backed up to/g)?.length ?? 0;

  const goal = made() + 3;
  await eventually("three more backups", () => made() >= goal);
  assert.match(
    await server
      .rest()
      .request("GET", "/metrics")
      .then(({ text }) => text),
    /^sebaris_last_backup_timestamp_seconds [1-9]/m,
  );
  await server.stop();

  const names = readdirSync(folder).sort();
  assert.deepEqual(
    names.map((name) => Number(name.split("-")[1])),
    [made() - 1, made(), 2026],
  );
  assert.deepEqual(accountsIn(path.join(folder, names[1])), ["ana"]);
});

test("a restart makes no backup before its time, and one that fails is logged", async (t) => {
  const folder = newFile("backups");
  const server = await startServer(t, { "backup-folder": folder });
  await eventually("the first backup", () => /backed up to/.test(server.log));

  await server.restart();
  await server.register("ana");
  assert.equal(readdirSync(folder).length, 1);

  await server.restart({ flags: { "backup-folder": path.join(server.database, "backups") } });
  await eventually("the failure", () => /error cannot keep backups in/.test(server.log));
  await server.register("ben");
});
