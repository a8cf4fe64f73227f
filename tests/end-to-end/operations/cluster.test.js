// What is special about several servers on one PostgreSQL. The other topics run across two as well.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { eventually } from "../support/patience.js";
import { ask, sharedPostgres } from "../support/postgres.js";
import { run } from "../support/programs.js";
import { PASSWORD, startCluster } from "../support/server.js";
import { seatGuests } from "../support/table.js";

const MIGRATIONS = readdirSync(new URL("../../../migrations/postgresql", import.meta.url));

async function refusalToServe(database) {
  const { status, stderr } = await run("sebaris-server", [
    "--database",
    database,
    "--listen",
    "127.0.0.1:0",
  ]);
  assert.equal(status, 1);
  return stderr;
}

test("nodes that start together migrate once, and those that stop leave", async (t) => {
  const cluster = await startCluster(t, {}, 4);
  const counts = () =>
    ask(cluster.database, "SELECT version, (SELECT count(*) FROM nodes) FROM sebaris_schema");

  assert.deepEqual(await counts(), [`${MIGRATIONS.length}|4`]);
  await cluster.stop();
  assert.deepEqual(await counts(), [`${MIGRATIONS.length}|0`]);
});

test("running nodes stop, and say why, when a newer version migrates the database", async (t) => {
  const cluster = await startCluster(t);

  await ask(cluster.database, "UPDATE sebaris_schema SET version = version + 1");

  for (const node of cluster.nodes) {
    assert.equal(await node.exit(), 1);
    assert.match(node.log, /A newer version of Sebaris has migrated .* Run the newer version/);
  }
});

test("wrong passwords are counted over all nodes", async (t) => {
  const cluster = await startCluster(t);
  await cluster.register("ana");
  const guess = () =>
    cluster.rest().request("POST", "/sessions", { name: "ana", password: "a guess" });

  const answers = await Promise.all(Array.from({ length: 16 }, guess));

  const tried = answers.filter(({ status }) => status === 401).length;
  assert.ok(tried === 10 || tried === 11, `${tried} guesses were tried`);
});

test("a player is away only when no node has a socket of theirs", async (t) => {
  const cluster = await startCluster(t);
  const table = await seatGuests(cluster);
  const second = await cluster.player(table.black.token, { via: cluster.nodes[1] });
  const away = "SELECT count(*) FROM presence WHERE away_since IS NOT NULL";

  table.black.drop();
  await eventually(
    "the first socket to go",
    async () => (await ask(cluster.database, away))[0] === "1",
  );
  await table.white.ok("watch", { game: table.game });
  assert.deepEqual(table.white.heard("presence", { online: false }), []);

  second.drop();
  await table.white.next("presence", { color: "black", online: false });
});

test("a node holds only the games that its own sockets follow", async (t) => {
  const cluster = await startCluster(t);
  cluster.inService = [cluster.nodes[0]];
  await (await seatGuests(cluster)).play("h8 i9 j10");

  cluster.inService = [cluster.nodes[1]];
  const { text } = await cluster.rest().request("GET", "/metrics");

  assert.match(text, /^sebaris_games_in_play 1$/m);
  assert.match(text, /^sebaris_games_loaded 0$/m);
});

test("a node that stops tells the others of its players and their seeks", async (t) => {
  const cluster = await startCluster(t);
  const { black, white } = await seatGuests(cluster);
  await black.ok("seek");
  await white.ok("watch_lobby");
  await white.next("lobby", ({ seeks }) => seeks.length === 1);
  white.forget();

  await cluster.nodes[0].stop();

  await white.next("presence", { color: "black", online: false });
  await white.next("lobby", ({ seeks }) => seeks.length === 0);
});

test("a game that has gone back in the database is played on from there", async (t) => {
  const cluster = await startCluster(t, {}, 1);
  const table = await seatGuests(cluster);
  const { game, black, white } = table;
  await table.play("h8 i9");
  await ask(cluster.database, "DELETE FROM events WHERE seq = 4; UPDATE games SET seq = 3");

  await black.refused("not_your_turn", "move", { game, ply: 2, at: "j10" });

  await white.next("state", { game, moves: ["h8"] });
  await table.play("g7");
});

test("backup and restore point to PostgreSQL's own tools", async () => {
  for (const command of ["backup", "restore"]) {
    const { status, stderr } = await run("sebaris-server", [
      command,
      "file",
      "--database",
      "postgresql:///any",
    ]);
    assertFields({ status, points: /pg_dump/.test(stderr) }, { status: 1, points: true });
  }
});

test("a database that cannot be used is refused, with the cause and with no password", async (t) => {
  const postgres = await sharedPostgres();
  const [newer, foreign] = [await startCluster(t, {}, 1), await postgres.newDatabase()];
  await newer.stop();
  await ask(newer.database, "UPDATE sebaris_schema SET version = 99");
  await ask(foreign, "CREATE TABLE notes (body text)");
  const password = encodeURIComponent(PASSWORD);

  assert.match(await refusalToServe(newer.database), /newer version/);
  assert.match(await refusalToServe(foreign), /Another program's tables, such as notes/);

  const missing = await refusalToServe(`${postgres.urlOf("missing")}&password=${password}`);
  const malformed = await refusalToServe(`${postgres.urlOf("missing")}&password=five%zz`);
  assert.match(missing, /"missing" does not exist/);
  assert.match(malformed, /URL cannot be read/);
  assert.doesNotMatch(missing + malformed, /five/);

  for (const database of [
    "postgresql://localhost:five/@localhost/db",
    "pgsql://u:five@localhost/db",
    "user=u password=five",
  ]) {
    const { status, stderr } = await run("sebaris-server", ["--database", database]);
    assert.notEqual(status, 0);
    assert.match(stderr, /postgresql:\/\//);
    assert.doesNotMatch(stderr, /five/);
  }
});
