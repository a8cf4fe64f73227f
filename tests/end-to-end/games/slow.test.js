// Games with days for each move, whose players come and go.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertBetween, assertFields } from "../support/fields.js";
import { startServer } from "../support/server.js";

const DAY_MS = 86_400_000;

test("a slow seek outlives its socket and its server, and so does its game", async (t) => {
  const server = await startServer(t);
  const clock = { days: 3 };
  const ana = await server.account("ana", { protocol: 2 });
  await ana.ok("seek", { clock });
  await server.restart();

  const ben = await server.account("ben", { protocol: 2 });
  await ben.ok("seek", { clock });
  const { game } = await ben.next("started");
  await server.restart();

  const players = {
    ana: await server.player(ana.token, { protocol: 2 }),
    ben: await server.player(ben.token, { protocol: 2 }),
  };
  const state = async () => (await ana.rest.get("/me/games?status=playing")).games[0];
  const { black, white } = await state();
  await players[black].ok("move", { game, ply: 0, at: "h8" });
  await players[white].ok("move", { game, ply: 1, at: "h9" });

  const { clocks, ...rest } = await state();
  assertFields(rest, { game, clock, turn: "black" });
  assertBetween(clocks.black_ms, 2 * DAY_MS, 3 * DAY_MS, "Black's time");
  assert.deepEqual(await ana.rest.get("/me/seeks"), { seeks: [] });
});
