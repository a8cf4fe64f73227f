// What the lobby keeps in the database for all servers: who is busy, and who spoils games.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { startServer } from "../support/server.js";

const clock = { initial_s: 180, increment_s: 2 };

test("a timed game ends its player's seek and challenge, and holds their link", async (t) => {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const [ana, ben, chen] = [await server.guest(), await server.guest(), await server.guest()];
  const { seek } = await ana.ok("seek", { clock });
  const challenge = await ana.ok("challenge", { name: ben.name, clock });
  const link = await ana.ok("create", { clock });

  const { game } = await chen.ok("create", { clock });
  await ana.ok("join", { game });

  await ben.refused("no_such_seek", "accept_seek", { seek });
  await ben.refused("game_over", "join", { game: challenge.game });
  await ben.next("challenge_ended", { game: challenge.game });
  await ana.next("ended", { game: challenge.game, reason: "aborted" });
  assertFields(await ben.send("join", { game: link.game }), { reason: "opponent_busy" });

  await ana.ok("abort", { game });
  await ben.ok("join", { game: link.game });
});

test("fresh guests who abort others' games are stopped after five", async (t) => {
  const server = await startServer(t, { "trusted-proxies": "127.0.0.1" });
  const spoiler = () => server.guest({ headers: { "x-forwarded-for": "192.0.2.1" } });
  const victim = await server.guest();
  const take = async (taker) => taker.send("accept_seek", { seek: (await victim.ok("seek")).seek });

  for (let count = 0; count < 5; count++) {
    const taker = await spoiler();
    await taker.ok("abort", { game: (await take(taker)).game });
  }

  const last = await spoiler();
  assertFields(await take(last), { code: "rate_limited", reason: "too_many_aborts" });
  await last.ok("seek");
  const { seeks } = await victim.rest.get("/lobby");
  assert.deepEqual(
    seeks.map(({ name }) => name),
    [victim.name],
  );
});
