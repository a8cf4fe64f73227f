// A tournament across two servers on one PostgreSQL, which race to run it and are killed.
import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually } from "../support/patience.js";
import { ask } from "../support/postgres.js";
import { startCluster } from "../support/server.js";
import { Tournament } from "../support/tournament.js";

test("no round is paired twice and nobody forfeits, whichever node dies", async (t) => {
  const cluster = await startCluster(t);
  const olga = await cluster.register("olga");
  const swiss = await Tournament.gather(cluster, olga, 8, { rounds: 3, round_break_s: 0 });
  const playRound = async (round) =>
    Promise.all((await swiss.pairings(round)).map((pairing) => swiss.play(pairing)));
  const reconnect = async () => {
    for (const [name, { token }] of swiss.players)
      swiss.players.set(name, await cluster.player(token));
  };

  const start = () => olga.rest.post(`${swiss.path}/start`, { round: 1 });
  await Promise.all([start(), start(), start(), start()]);
  await playRound(1);

  // The second round has just fallen due on both.
  await cluster.nodes[0].kill();
  await reconnect();
  await playRound(2);

  await swiss.pairings(3);
  await cluster.kill();
  await cluster.start();
  await reconnect();
  await playRound(3);

  await eventually("the end", async () => (await swiss.read()).status === "ended");
  const counts = `SELECT count(*), count(game), sum(forfeit), (SELECT count(*) FROM games)
                  FROM pairings`;
  assert.deepEqual(await ask(cluster.database, counts), ["12|12|0|12"]);

  for (const { name, score } of (await swiss.read("/standings")).entries) {
    const { games } = await swiss.players.get(name).rest.get(`/players/${name}/games`);
    assert.equal(score, games.filter(({ black }) => black === name).length);
  }
});
