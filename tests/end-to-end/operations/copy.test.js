// Moving an installation from SQLite to PostgreSQL.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Club } from "../support/club.js";
import { submit, winOver } from "../support/computer.js";
import { assertFields } from "../support/fields.js";
import { ask, sharedPostgres } from "../support/postgres.js";
import { PASSWORD, startCluster, startServer } from "../support/server.js";
import { seatGuests, Table } from "../support/table.js";
import { Tournament } from "../support/tournament.js";

const LABEL = 'a "label", \\. with 五';

async function assertRefused(server, to, cause) {
  const { status, stderr } = await server.command(["copy", "--to", to]);
  assert.equal(status, 1);
  assert.match(stderr, cause);
}

test("accounts, logins, points, ratings and unfinished games all survive", async (t) => {
  const server = await startServer(t, { "no-rate-limits": true });
  const club = await Club.open(server);
  await club.play(120);
  await club.finish();
  const { token, rest } = club.pairs[0].black;
  await rest.post("/me/tokens", { label: LABEL });
  await server.admin("chat", "off");
  const { game, black, white } = await seatGuests(server, {
    clock: { initial_s: 600, increment_s: 0 },
  });
  await new Table(game, black, white).play("h8 i9 j10");
  const { path } = await Tournament.gather(server, { rest }, 0);
  await rest.post(`${path}/players`, { without_device: [LABEL, "Tok Wan"] });
  await rest.post(`${path}/start`);
  await rest.put(`${path}/rounds/1/boards/1`, { result: "draw" });
  const routes = ["/me/export", "/leaderboard", "/info", `${path}/standings`, `${path}/log`];
  const read = (client) => Promise.all(routes.map((route) => client.get(route)));
  const before = await read(rest);
  await server.kill();
  const database = await (await sharedPostgres()).newDatabase();

  const { status, stdout, stderr } = await server.command(["copy", "--to", database]);

  assert.equal(status, 0, stderr);
  assert.match(stdout, /^ +16 {2}players$/m, "ten players and the house bots");
  const cluster = await startCluster(t, { database });
  assert.deepEqual(await read(cluster.rest(token)), before);
  await cluster.rest().post("/sessions", { name: "ana", password: PASSWORD });

  const table = new Table(
    game,
    await cluster.player(black.token),
    await cluster.player(white.token),
  );
  for (const player of [table.black, table.white]) await player.ok("watch", { game });
  const { clocks } = await table.play("k11 l12");
  assert.ok(clocks.white_ms > 500_000);

  const cy = await cluster.register("cy");
  assertFields(await submit(cy.rest, await winOver(cluster, "normal")), { points: 30 });
  const newest = await seatGuests(cluster);
  assert.deepEqual(
    (await cy.rest.get("/lobby")).games.map((each) => each.game),
    [newest.game, game],
  );
});

test("it refuses a source in use, and a target that is in use or not empty", async (t) => {
  const server = await startServer(t);
  const cluster = await startCluster(t, {}, 1);
  const foreign = await (await sharedPostgres()).newDatabase();
  await ask(foreign, "CREATE TABLE notes (body text)");
  await server.register("ana");

  await assertRefused(server, cluster.database, /Another Sebaris server is using/);
  await server.stop();
  await assertRefused(server, "other.db", /postgresql:\/\/ URL/);
  await assertRefused(server, foreign, /not empty/);
  await assertRefused(server, cluster.database, /a server is using/);

  await cluster.stop();
  assertFields(await server.command(["copy", "--to", cluster.database]), { status: 0 });
  await assertRefused(server, cluster.database, /not empty/);
  assert.deepEqual(await ask(cluster.database, "SELECT name FROM players WHERE id > 0"), ["ana"]);
});
