// A cluster in mid-play, whose nodes are killed or frozen and whose database restarts.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Club } from "../support/club.js";
import { verdictOn, winOver } from "../support/computer.js";
import { assertBetween, assertFields } from "../support/fields.js";
import { eventually, sleep } from "../support/patience.js";
import { ask, sharedPostgres } from "../support/postgres.js";
import { startCluster } from "../support/server.js";
import { seat, seatGuests } from "../support/table.js";

const BUSY = { "no-rate-limits": true, "first-move-wait-s": 600 };

async function holds(cluster, condition) {
  return (await ask(cluster.database, `SELECT ${condition}`))[0] === "t";
}

function oneNodeIsLeft(cluster) {
  return eventually("a node to be given up", () => holds(cluster, "count(*) = 1 FROM nodes"));
}

/** Requests go to each node in turn, so this asks them all. */
function readinessBecomes(cluster, expected) {
  return eventually(`/readyz to be ${expected}`, async () => {
    const answers = await Promise.all(
      cluster.nodes.map(() => cluster.rest().request("GET", "/readyz")),
    );
    return answers.every(({ status }) => status === expected);
  });
}

test("when nodes are killed in turn, nothing is lost and everything pays once", async (t) => {
  const cluster = await startCluster(t, BUSY);
  const club = await Club.open(cluster);

  for (let round = 0; round < 4; round++) {
    const node = cluster.nodes[round % 2];
    await club.play(60);
    await node.kill();
    await club.pause();
    await club.reconnect();
    await club.play(30);
    await club.pause();
    await node.start();
    await club.reconnect();
  }
  await club.finish();
});

test("a node that is frozen in mid-play and wakes up corrupts nothing", async (t) => {
  const cluster = await startCluster(t, BUSY);
  const club = await Club.open(cluster);
  await club.play(60);

  await cluster.nodes[0].freeze(() => oneNodeIsLeft(cluster));

  await club.play(60);
  await club.finish();
});

test("the players of a frozen node play on elsewhere, and what it had in hand is stale", async (t) => {
  const cluster = await startCluster(t, BUSY);
  const [frozen, sound] = cluster.nodes;
  const table = await seatGuests(cluster, { clock: { initial_s: 600, increment_s: 0 } });
  const { game, black: stuck, white } = table;
  const bystander = await cluster.guest({ via: frozen });
  await table.play("h8 i9");
  await bystander.ok("watch", { game });
  const seeker = await cluster.guest({ via: frozen });
  await seeker.ok("seek");

  let lateAnswer;
  await frozen.freeze(async () => {
    cluster.inService = [sound];
    lateAnswer = stuck.send("move", { game, ply: 2, at: "a1" });
    await white.next("presence", { color: "black", online: false });
    assert.deepEqual((await white.rest.get("/lobby")).seeks, []);

    table.black = await cluster.player(stuck.token);
    await table.black.ok("watch", { game });
    await table.play("j10 k11");
  });

  assertFields(await lateAnswer, { type: "error" });
  await bystander.next("moved", { game, at: "k11" });
  assert.deepEqual((await table.state()).moves, ["h8", "i9", "j10", "k11"]);
  assert.equal(await seeker.closed(), 1013);
  await eventually("its players to be back", () =>
    holds(cluster, "count(*) = 4 FROM presence WHERE away_since IS NULL"),
  );
});

test("a dead node's flags fall once, and its replays are taken over", async (t) => {
  const cluster = await startCluster(t, { ...BUSY, "return-grace-s": 0 }, 3);
  const [doomed, ...rest] = cluster.nodes;
  const [ana, ben] = [
    await cluster.account("ana", { via: doomed }),
    await cluster.account("ben", { via: doomed }),
  ];
  const win = await winOver(cluster, "easy");
  const table = await seat(ana, ben, { rated: true, clock: { initial_s: 15, increment_s: 0 } });
  const watchers = await Promise.all(rest.map((via) => cluster.guest({ via })));
  for (const watcher of watchers) await watcher.ok("watch", { game: table.game });
  await table.play("h8 i9");

  // A claim as it stands while its node replays it.
  await ask(
    cluster.database,
    `INSERT INTO results (id, player, edition, level, color, seed, moves, arrived_at, status, leased_until, leased_by)
     SELECT 'held', player, ${win.edition}, 'easy', 'black', ${win.seed}, '${win.moves.join("")}', 0, 'pending', 1e15, node
     FROM presence JOIN players ON id = player WHERE name = 'ana'`,
  );
  await doomed.kill();

  assertFields(await verdictOn(ana.rest, "held"), { status: "accepted", points: 10 });
  for (const watcher of watchers)
    assertFields(await watcher.next("ended"), { reason: "timeout", winner: "white" });
  assertFields(await table.state(), { seq: 5 });
  assert.equal((await ben.rest.get("/me")).ratings[0].games, 1);
});

for (const how of ["stop", "crash"]) {
  test(`a ${how} of the database in mid-play is busy, and then mends itself`, async (t) => {
    const postgres = await sharedPostgres();
    const cluster = await startCluster(t, BUSY);
    const club = await Club.open(cluster);
    const table = await seatGuests(cluster, { clock: { initial_s: 600, increment_s: 0 } });
    const { game, black, white } = table;
    await club.play(40);
    await club.pause();
    const began = performance.now();
    await table.play("h8 i9");

    await postgres[how]();
    const beforeOutage = performance.now() - began;
    try {
      await readinessBecomes(cluster, 503);
      await black.refused("busy", "move", { game, ply: 2, at: "j10" });
      await club.playUntilRefused();
      await sleep(3000);
    } finally {
      await postgres.start();
    }
    await readinessBecomes(cluster, 200);

    await black.ok("move", { game, ply: 2, at: "j10" });
    const { clocks } = await white.next("moved", { game, at: "j10" });
    assertBetween(clocks.black_ms, 600_000 - beforeOutage, 600_000, "Black's time");
    await club.play(40);
    await club.finish();
  });
}

test("a node that has not heard of a game's end still refuses a blocked rematch", async (t) => {
  const cluster = await startCluster(t, BUSY);
  const [ana, ben] = [
    await cluster.account("ana", { via: cluster.nodes[0] }),
    await cluster.account("ben", { via: cluster.nodes[1] }),
  ];
  const table = await seat(ana, ben);
  await table.play("h8 i9");
  await ana.next("moved", { at: "i9" });
  await ana.rest.put("/me/blocks/ben");

  // That is the last query of a connection for notices which has had none to send.
  const channels = await eventually("the notices to be quiet", async () => {
    const pids = await ask(
      cluster.database,
      `SELECT pid FROM pg_stat_activity WHERE datname = current_database()
         AND state = 'idle' AND query = 'SELECT 1'`,
    );
    return pids.length === 2 && pids.map(Number);
  });
  for (const pid of channels) process.kill(pid, "SIGSTOP");
  try {
    await ana.ok("resign", { game: table.game });
    await ben.refused("blocked", "offer", { game: table.game, what: "rematch" });
  } finally {
    for (const pid of channels) process.kill(pid, "SIGCONT");
  }
});

test("a node that was not listening catches up on moves, games and logouts", async (t) => {
  const cluster = await startCluster(t, BUSY);
  const table = await seatGuests(cluster);
  const [deaf, sound] = cluster.nodes;
  const [ana, cy] = [
    await cluster.account("ana", { via: deaf }),
    await cluster.account("cy", { via: deaf }),
  ];
  await table.play("h8");
  await cy.ok("seek");

  let paired;
  await deaf.freeze(async () => {
    cluster.inService = [sound];
    await ask(
      cluster.database,
      `SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE application_name =
         (SELECT 'sebaris-' || node FROM presence JOIN players ON id = player WHERE name = 'cy')`,
    );
    const [{ seek }] = (await ana.rest.get("/lobby")).seeks;
    paired = await table.white.ok("accept_seek", { seek });
    await table.white.ok("move", { game: table.game, ply: 1, at: "i9" });
    await ana.rest.delete("/sessions/current");
  });

  await table.black.next("moved", { at: "i9" });
  await cy.next("state", { game: paired.game, status: "playing" });
  await ana.next("logged_out");
});
