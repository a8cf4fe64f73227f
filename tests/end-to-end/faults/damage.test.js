import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { Club, MOVES } from "../support/club.js";
import { query } from "../support/database.js";
import { run } from "../support/programs.js";
import { startServer } from "../support/server.js";
import { BLACK_WINS, seat, seatAccounts, seatGuests } from "../support/table.js";

const PAGE_BYTES = 4096;

/** A stopped server on which a club has played for `steps`, and the ids of its games. */
async function afterPlay(t, steps) {
  const server = await startServer(t, { "no-rate-limits": true });
  const club = await Club.open(server);
  await club.play(steps);
  await club.finish();
  await server.stop();

  return { server, games: club.pairs.flatMap(({ games }) => games.map(({ id }) => id)) };
}

const withRubbish = (bytes, from, length) =>
  Buffer.from(bytes).fill("rubbish", from, from + length);
const withRubbishOnPage = (bytes, page) => withRubbish(bytes, (page - 1) * PAGE_BYTES, PAGE_BYTES);

test("a damaged game fails for good, and takes nothing else with it", async (t) => {
  const server = await startServer(t);
  const damaged = await seatAccounts(server);
  const sound = await seat(damaged.black, damaged.white);
  await damaged.play("h8 i9");
  await server.stop();
  execFileSync("sqlite3", [server.database, "UPDATE events SET body = x'01' WHERE seq = 3"]);
  await server.start();

  const ana = await server.player(damaged.black.token);
  await ana.refused("internal", "watch", { game: damaged.game });
  await ana.rest.refused("500 internal", "GET", `/games/${damaged.game}`);

  for (const route of ["/lobby", "/players/ana/games", "/me/export"]) {
    const { games } = await ana.rest.get(route);
    assert.deepEqual(
      games.map(({ game }) => game),
      [sound.game],
    );
  }
  await ana.ok("move", { game: sound.game, ply: 0, at: "h8" });
});

test("damage that a start meets is named, and the file is left as it was", async (t) => {
  const { server, games } = await afterPlay(t, 100);
  const { database } = server;
  const sound = readFileSync(database);
  const [players] = query(database, "SELECT rootpage FROM sqlite_schema WHERE name = 'players'");

  for (const [what, bytes] of Object.entries({
    "the header": withRubbish(sound, 0, 100),
    "the header's page size": withRubbish(sound, 16, 2),
    "the schema": withRubbish(sound, 100, PAGE_BYTES - 100),
    "a table's first page": withRubbishOnPage(sound, players),
    "the end cut off": sound.subarray(0, sound.length / 2),
  })) {
    writeFileSync(database, bytes);
    const flags = ["--listen", "127.0.0.1:0", "--database", database];
    const { status, stderr } = await run("sebaris-server", flags);

    assert.equal(status, 1, `${what}: ${stderr}`);
    assert.match(stderr, /sebaris\.db .*damaged.*restore a backup/, what);
    assert.ok(readFileSync(database).equals(bytes), `${what}: the file was changed`);
  }

  writeFileSync(database, sound);
  await server.start();
  assert.deepEqual((await server.rest().get(`/games/${games[0]}`)).moves, MOVES);
});

test("a damaged page in the middle fails the games on it, and play goes on", async (t) => {
  const { server, games } = await afterPlay(t, 1000);
  const { database } = server;
  const pages = query(
    database,
    "SELECT pageno FROM dbstat WHERE name = 'events' AND pagetype = 'leaf' ORDER BY path",
  );
  assert.ok(pages.length >= 4);
  writeFileSync(database, withRubbishOnPage(readFileSync(database), pages[1]));
  await server.start();

  const lost = [];
  for (const game of games) {
    const { status, body } = await server.rest().request("GET", `/games/${game}`);
    if (status === 200) assert.deepEqual(body.moves, MOVES);
    else lost.push(game);
  }

  assert.ok(0 < lost.length && lost.length < games.length / 2, `${lost.length} games are lost`);
  await server.rest().refused("500 internal", "GET", `/games/${lost[0]}`);
  await server.rest().get("/players/ana/games?limit=100");
  assert.match(server.log, /damaged/);

  const table = await seatGuests(server);
  await table.play(BLACK_WINS);
  await table.ended();
});
