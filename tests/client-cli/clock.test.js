// Clocks. A falling flag takes the shortest clock's 15 idle seconds, so it runs beside the other files.
import assert from "node:assert/strict";
import test from "node:test";

import { sleep } from "../end-to-end/support/patience.js";
import { startServer } from "../end-to-end/support/server.js";
import { Device } from "./support/device.js";

test("the clock on screen stands still while the server is down", async (t) => {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const client = new Device(server).start(t, "online create --color black --clock 30+0");
  const [, game] = await client.sees(/\/game\/([\w-]+)/);
  const rival = await server.guest();
  await rival.ok("join", { game });
  await client.sees(/Your move/);
  client.type("h8");
  await rival.next("moved", { at: "h8" });
  await rival.ok("move", { game, ply: 1, at: "i9" });
  await client.sees(/plays i9/);

  await server.kill();
  const [, clock] = await client.sees(/as last seen.*\[Black ([\d:]+)/);
  await sleep(1500);
  client.type("board");
  assert.equal((await client.sees(/as last seen.*\[Black ([\d:]+)/))[1], clock);
});

test("a flag that falls loses the game, and again offers another", async (t) => {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const client = new Device(server).start(t, "online create --color black --clock 15s+0");
  const [, game] = await client.sees(/\/game\/([\w-]+)/);
  const rival = await server.guest();
  await rival.ok("join", { game });
  await client.sees(/Your move/);

  client.type("h8");
  await rival.next("moved", { at: "h8" });
  await rival.ok("move", { game, ply: 1, at: "i9" });
  await client.sees(/You lose.*ran out of time/);

  client.type("h9", "again");
  await client.sees(/The game is over[^]*offers a rematch/);
  const next = await rival.ok("accept", { game, what: "rematch" });
  await client.sees(/Waiting for .* \(Black\)/);
  assert.equal((await rival.rest.get(`/games/${next.game}`)).clock.initial_s, 15);
});
