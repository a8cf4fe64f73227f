import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { Club } from "../support/club.js";
import { assertBetween } from "../support/fields.js";
import { loseUnsyncedWrites, Machine } from "../support/machine.js";
import { eventually, sleep } from "../support/patience.js";
import { run } from "../support/programs.js";
import { PASSWORD } from "../support/server.js";
import { seatGuests } from "../support/table.js";

const MENDED = { writes_to_full_disk: 0, syncs_fail: 0 };
const FAULTS = [
  // It fills a few writes on, which is within a commit.
  {
    name: "a full disk",
    switches: { writes_to_full_disk: 6 },
    cause: /disk is full|No space left/,
  },
  { name: "a failing fsync", switches: { syncs_fail: 1 }, cause: /disk I\/O error/ },
];

function readiness(server, wanted) {
  return eventually(
    `/readyz to give ${wanted}`,
    async () => (await server.rest().request("GET", "/readyz")).status === wanted,
  );
}

/** Breaks the disk in mid-play, and returns once everyone has been refused. */
async function breakUnderLoad(t, switches) {
  const machine = new Machine({ keeps_synced_copies: 1 });
  const server = await machine.startServer(t, { "no-rate-limits": true });
  const club = await Club.open(server);

  await club.play(60);
  machine.set(switches);
  await club.playUntilRefused();
  return { machine, server, club };
}

for (const { name, switches, cause } of FAULTS) {
  describe(name, { concurrency: true }, () => {
    test("refuses writes, serves reads, and is over as soon as the disk works", async (t) => {
      const { machine, server, club } = await breakUnderLoad(t, switches);
      const carl = { name: "carl", password: PASSWORD };
      const acknowledged = club.steps;

      await readiness(server, 503);
      await server.rest().get("/healthz");
      await server.rest().refused("503 busy", "POST", "/accounts", carl);
      await (await server.connect()).refused("busy", "hello");
      await server.player(club.pairs[0].black.token);
      await club.pause();
      await club.audit();
      assert.equal(club.steps, acknowledged);
      assert.match(server.log, cause);

      machine.set(MENDED);
      await readiness(server, 200);
      await server.rest().post("/accounts", carl);

      for (let outage = 0; outage < 5; outage++) {
        await club.play(10);
        machine.set(switches);
        await club.playUntilRefused();
        machine.set(MENDED);
        await club.play(20);
      }
      await club.finish();
    });

    test("followed by kill -9, or by a power cut, loses nothing", async (t) => {
      const { machine, server, club } = await breakUnderLoad(t, switches);

      for (const isPowerCut of [false, true]) {
        await Promise.all([club.pause(), server.kill()]);
        if (isPowerCut) loseUnsyncedWrites(server.database);
        machine.set(MENDED);
        await club.comeBack();

        await club.play(30);
        machine.set(switches);
        await club.playUntilRefused();
      }

      machine.set(MENDED);
      await club.finish();
    });

    test("lets the server stop, and is named when it cannot start", async (t) => {
      const { machine, server, club } = await breakUnderLoad(t, switches);
      const flags = ["--listen", "127.0.0.1:0", "--database", server.database];

      await club.pause();
      await server.stop();
      const { status, stderr } = await run("sebaris-server", flags, { env: machine.env });

      assert.equal(status, 1, stderr);
      assert.match(stderr, cause);
      assert.doesNotMatch(stderr, /damaged/);

      machine.set(MENDED);
      await club.comeBack();
      await club.finish();
    });

    test("stops the players' clocks", async (t) => {
      const machine = new Machine();
      const server = await machine.startServer(t, { "first-move-wait-s": 600 });
      const table = await seatGuests(server, { clock: { initial_s: 600, increment_s: 0 } });
      const timeLeft = async () => (await table.state()).clocks.black_ms;
      await table.play("h8 i9");

      machine.set(switches);
      await readiness(server, 503);
      const stoppedAt = await eventually("the clock to stop", async () => {
        const before = await timeLeft();
        await sleep(300);
        return (await timeLeft()) === before && before;
      });
      await table.black.refused("busy", "move", { game: table.game, ply: 2, at: "h9" });
      assert.equal(await timeLeft(), stoppedAt);

      const mendedAt = performance.now();
      machine.set(MENDED);
      const { clocks } = await table.play("h9");
      const charged = stoppedAt - clocks.black_ms;
      assertBetween(charged, -1000, performance.now() - mendedAt, "the charge for the outage");
    });
  });
}
