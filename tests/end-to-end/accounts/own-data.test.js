import assert from "node:assert/strict";
import { test } from "node:test";

import { submit, winOver } from "../support/computer.js";
import { assertFields } from "../support/fields.js";
import { PASSWORD, startServer } from "../support/server.js";
import { BLACK_WINS, seat, seatAccounts } from "../support/table.js";

test("the export has all of an account's data, and no secret", async (t) => {
  const server = await startServer(t);
  const win = await winOver(server, "easy");
  const table = await seatAccounts(server, { rated: true });
  const ana = table.black;
  await table.play(BLACK_WINS);
  const verdict = await submit(ana.rest, win);
  const { token, ...listed } = await ana.rest.post("/me/tokens", { label: "script" });
  await ana.rest.put("/me/blocks/ben");

  const data = await ana.rest.get("/me/export");

  assertFields(data, {
    profile: await ana.rest.get("/me"),
    tokens: [listed],
    blocks: ["ben"],
    games: [await table.state()],
  });
  assert.equal(data.results.length, 1);
  assertFields(data.results[0], { ...verdict, ...win });
  for (const secret of [token, ana.token, PASSWORD, "argon2"]) {
    assert.ok(!JSON.stringify(data).includes(secret));
  }
});

test("deletion needs the password, and then ends every way in", async (t) => {
  const server = await startServer(t);
  const ana = await server.account("ana");
  const { token } = await ana.rest.post("/me/tokens", { label: "script" });
  const script = await server.player(token);

  await ana.rest.refused("403 wrong_password", "DELETE", "/me", { password: "a guess of mine" });
  await ana.rest.refused("400 bad_request", "DELETE", "/me");
  await ana.rest.delete("/me", { password: PASSWORD });

  for (const player of [ana, script]) {
    await player.next("logged_out");
    await player.rest.refused("401 unauthorized", "GET", "/me");
  }
  await server
    .rest()
    .refused("401 bad_credentials", "POST", "/sessions", { name: "ana", password: PASSWORD });
  await server.rest().refused("404 no_such_player", "GET", "/players/ana");
});

test("opponents keep their games with a deleted account, under no name", async (t) => {
  const server = await startServer(t);
  const finished = await seatAccounts(server);
  const { black: ana, white: ben } = finished;
  await finished.play(BLACK_WINS);
  const unfinished = await seat(ana, ben);
  await unfinished.play("h8 i9");
  const invitation = await ana.ok("create");

  await ana.rest.delete("/me", { password: PASSWORD });

  const ended = await ben.next("ended", { game: unfinished.game });
  assertFields(ended, { winner: "white", reason: "resign" });
  await ben.refused("game_over", "join", { game: invitation.game });

  const { games } = await ben.rest.get("/players/ben/games");
  assert.deepEqual(
    games.map(({ game, black, white, moves }) => [game, black, white, moves.join(" ")]),
    [
      [unfinished.game, null, "ben", "h8 i9"],
      [finished.game, null, "ben", BLACK_WINS],
    ],
  );
});

test("whoever takes a deleted name inherits nothing", async (t) => {
  const server = await startServer(t);
  const win = await winOver(server, "easy");
  const table = await seatAccounts(server, { rated: true });
  await table.play(BLACK_WINS);
  await submit(table.black.rest, win);
  await table.white.rest.put("/me/blocks/ana");

  await table.black.rest.delete("/me", { password: PASSWORD });
  const { rest } = await server.register("ana");

  assertFields(await rest.get("/me"), { points: 0, best: null, ratings: [] });
  assert.deepEqual(await rest.get("/players/ana/games"), { games: [], next: null });
  assert.deepEqual((await rest.get("/leaderboard")).entries, []);
  assert.deepEqual(await table.white.rest.get("/me/blocks"), { names: [] });
  assertFields(await rest.get(`/games/${table.game}`), { black: null });
});

test("a deleted account's offer of a rematch makes no game", async (t) => {
  const table = await seatAccounts(await startServer(t));
  const rematch = { game: table.game, what: "rematch" };
  await table.play(BLACK_WINS);
  await table.black.ok("offer", rematch);

  await table.black.rest.delete("/me", { password: PASSWORD });

  await table.white.refused("no_such_player", "accept", rematch);
});
