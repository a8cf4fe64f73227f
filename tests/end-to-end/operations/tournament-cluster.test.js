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

/** A round's commit waits until its server has died, which can therefore tell nobody. */
const COMMIT_AFTER_DEATH = `
  CREATE FUNCTION outlive_server() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    WHILE (SELECT count(*) FROM pg_stat_activity
           WHERE application_name = current_setting('application_name')) > 1 LOOP
      PERFORM pg_sleep(0.02), pg_stat_clear_snapshot();
    END LOOP;
    RETURN NULL;
  END $$;
  CREATE CONSTRAINT TRIGGER outlive_server AFTER INSERT ON pairings
    INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION outlive_server()`;

test("players hear of a round whose node died between storing and announcing it", async (t) => {
  const cluster = await startCluster(t);
  const [doomed, survivor] = cluster.nodes;
  cluster.inService = [survivor];
  const olga = await cluster.register("olga");
  const swiss = await Tournament.gather(cluster, olga, 4, { rounds: 1 });
  await ask(cluster.database, COMMIT_AFTER_DEATH);

  const committing = `SELECT count(*) FROM pg_stat_activity
                      WHERE datname = current_database() AND wait_event = 'PgSleep'`;
  cluster.inService = [doomed];
  await survivor.freeze(async () => {
    const starting = assert.rejects(olga.rest.post(`${swiss.path}/start`));
    await eventually("the commit", async () => (await ask(cluster.database, committing))[0] > 0);
    await doomed.kill();
    await starting;
  });
  cluster.inService = [survivor];

  for (const pairing of await swiss.pairings(1)) {
    const { game, first, second } = pairing;
    for (const name of [first, second]) await swiss.players.get(name).next("started", { game });
    await swiss.play(pairing);
  }
  const { pairings } = await swiss.read("/rounds/1");
  assert.deepEqual(
    pairings.map(({ result, forfeit }) => `${result} ${forfeit}`),
    ["first false", "first false"],
  );
  for (const player of swiss.players.values()) assert.equal(player.heard("started").length, 1);
});
