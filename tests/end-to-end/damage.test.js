import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { startServer } from "./support/server.js";
import { seat, seatAccounts } from "./support/table.js";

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
