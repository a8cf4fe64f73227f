// The server's own bots, on the real engines and across restarts.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { eventually } from "../support/patience.js";
import { PASSWORD, startServer } from "../support/server.js";

test("every house bot answers, though the server is killed while they think", async (t) => {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const ana = await server.account("ana");
  const { players } = await ana.rest.get("/players?online=true");
  const bots = players.filter(({ house }) => house);
  assert.equal(bots.length, 6);

  for (const { name } of bots) await ana.ok("challenge", { name, color: "white", rated: true });
  await server.kill();
  await server.start();

  const games = await eventually("the bots' first moves", async () => {
    const page = await ana.rest.get("/me/games");
    return page.games.every(({ moves }) => moves.length === 1) && page.games;
  });
  assert.deepEqual(
    games
      .reverse()
      .map(({ black, black_bot, ratings }) => [black, black_bot, ratings.black.rating]),
    bots.map(({ name, rating }) => [name, true, rating]),
  );
});

test("nobody can log in as a house bot", async (t) => {
  const server = await startServer(t);

  for (const password of ["*", "", PASSWORD]) {
    const login = { name: "Bot~Tupai", password };
    await server.rest().refused("401 bad_credentials", "POST", "/sessions", login);
  }
});

test("the host can turn them off", async (t) => {
  const server = await startServer(t, {}, { SEBARIS_NO_HOUSE_BOTS: "1" });

  assertFields(await server.rest().get("/info"), { house_bots: false });
  assert.deepEqual(await server.rest().get("/players?online=true"), { players: [], next: null });
  await (await server.guest()).refused("no_such_player", "challenge", { name: "Bot~Tupai" });
});
