// One visit to every route, command and event, so that nothing is described that does not exist.
import assert from "node:assert/strict";
import { test } from "node:test";

import { submit, winOver } from "../support/computer.js";
import { unexercised } from "../support/contract.js";
import { sleep } from "../support/patience.js";
import { PASSWORD, startServer } from "../support/server.js";
import { seat } from "../support/table.js";

async function findGames(ana, ben) {
  await ana.ok("watch_lobby");
  await ana.next("lobby");
  await ana.ok("unwatch_lobby");

  await ana.ok("seek");
  await ana.ok("cancel_seek");
  const { seek } = await ana.ok("seek");
  await ben.ok("abort", { game: (await ben.ok("accept_seek", { seek })).game });

  const { game } = await ana.ok("challenge", { name: ben.name });
  await ben.ok("decline", { game, what: "challenge" });
  await ben.next("challenge_ended");
}

async function play(server, ana, ben) {
  const table = await seat(ana, ben, {
    opening: "swap2",
    clock: { initial_s: 600, increment_s: 0 },
  });
  const { game } = table;
  await table.play("h8 i9 j7", ana);
  await ben.ok("choose", { game, choice: "white" });

  for (const type of ["ping", "mute", "unmute", "unwatch"]) await ana.ok(type, { game });
  await ana.ok("watch", { game, since: (await table.state()).seq });
  await ben.ok("chat", { game, text: "Good luck!" });
  await ana.next("chat");
  await ana.ok("get_chat", { game });
  await ana.next("chat_log");
  await ana.ok("attend", { game, present: true });
  for (const type of ["offer", "withdraw"]) await ana.ok(type, { game, what: "draw" });

  await ben.ok("resign", { game });
  await ben.rest.get(`/games/${game}/record`);
  await ben.ok("offer", { game, what: "rematch" });
  const rematch = await ana.ok("accept", { game, what: "rematch" });

  ben.drop();
  await sleep((await ana.next("presence", { online: false })).claim_in_ms + 100);
  await ana.ok("claim", { game: rematch.game });
  await submit(ana.rest, await winOver(server, "easy"));
}

async function read(rest) {
  const routes = [
    "/healthz",
    "/readyz",
    "/metrics",
    "/openapi.json",
    "/asyncapi.json",
    "/lobby",
    "/leaderboard",
    "/players?online=true",
    "/players/ana",
    "/players/ana/games",
    "/players/ana/ratings",
    "/players/ana/versus/ben",
  ];
  for (const route of routes) await rest.get(route);
}

async function manageAccount(server, ana) {
  const { rest } = ana;
  const { id } = await rest.post("/me/tokens", { label: "script" });
  await rest.put("/me/blocks/ben");
  await rest.post("/me/progress", { entries: ["a lesson"] });
  for (const route of ["/me/progress", "/me/seeks", "/me/games"]) await rest.get(route);
  for (const route of ["/me", "/me/tokens", "/me/blocks", "/me/export"]) await rest.get(route);
  await rest.delete("/me/blocks/ben");
  await rest.delete(`/me/tokens/${id}`);
  await rest.post("/me/bot");

  const { token } = await rest.post("/sessions", { name: "ana", password: PASSWORD });
  await server.rest(token).delete("/sessions/current");
  await rest.put("/me/password", { current_password: PASSWORD, password: "an open four" });
  await rest.delete("/me", { password: "an open four" });
  await ana.next("logged_out");
}

test("everything that is described is exercised", async (t) => {
  const server = await startServer(t, { "claim-wait-s": 1, "first-move-wait-s": 600 });
  const [ana, ben] = [await server.account("ana"), await server.account("ben")];

  await findGames(ana, ben);
  await play(server, ana, ben);
  await read(server.rest());
  await manageAccount(server, ana);

  assert.deepEqual(unexercised(), []);
});
