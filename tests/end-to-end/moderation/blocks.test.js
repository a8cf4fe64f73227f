import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { startServer } from "../support/server.js";
import { BLACK_WINS, seatAccounts } from "../support/table.js";

async function anaBlocksBen(t) {
  const server = await startServer(t);
  const [ana, ben] = [await server.account("ana"), await server.account("ben")];

  await ana.rest.put("/me/blocks/ben");
  return { server, ana, ben };
}

test("blocks are listed for their owner, and last until they are lifted", async (t) => {
  const { server, ana, ben } = await anaBlocksBen(t);

  await ana.rest.put("/me/blocks/BEN");
  await ana.rest.refused("403 not_allowed", "PUT", "/me/blocks/ana");
  await ana.rest.refused("404 no_such_player", "PUT", "/me/blocks/nobody");
  await server.restart();

  assert.deepEqual(await ana.rest.get("/me/blocks"), { names: ["ben"] });
  assert.deepEqual(await ben.rest.get("/me/blocks"), { names: [] });

  await ana.rest.delete("/me/blocks/ben");
  await ana.rest.delete("/me/blocks/ben");
  assert.deepEqual(await ana.rest.get("/me/blocks"), { names: [] });
});

test("a blocked player cannot challenge, join or accept a seek", async (t) => {
  const { ana, ben } = await anaBlocksBen(t);
  const { game } = await ana.ok("create");
  const { seek } = await ana.ok("seek");

  await ben.refused("blocked", "challenge", { name: "ana" });
  await ben.refused("blocked", "join", { game });
  await ben.refused("blocked", "accept_seek", { seek });

  await ana.rest.delete("/me/blocks/ben");
  await ben.ok("join", { game });
});

test("quick pairing passes over a blocked player", async (t) => {
  const { server, ana, ben } = await anaBlocksBen(t);
  const chen = await server.account("chen");

  await ana.ok("seek");
  await ben.ok("seek");
  await chen.ok("seek");

  const { black, white } = await chen.next("state");
  assert.deepEqual([black, white].sort(), ["ana", "chen"]);
  assertFields((await ana.rest.get("/lobby")).seeks[0], { name: "ben" });
});

test("a blocked opponent cannot ask for a rematch", async (t) => {
  const server = await startServer(t);
  const table = await seatAccounts(server);
  await table.play(BLACK_WINS);

  await table.black.rest.put("/me/blocks/ben");

  await table.white.refused("blocked", "offer", { game: table.game, what: "rematch" });
});

test("a guest can block, and be blocked", async (t) => {
  const server = await startServer(t);
  const [guest, pest] = [await server.guest(), await server.guest()];

  await guest.rest.put(`/me/blocks/${pest.name}`);

  await pest.refused("blocked", "challenge", { name: guest.name });
});
