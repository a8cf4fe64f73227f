import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { Club } from "../support/club.js";
import { assertBetween, assertFields } from "../support/fields.js";
import { Machine } from "../support/machine.js";
import { sleep } from "../support/patience.js";
import { PASSWORD } from "../support/server.js";
import { seatGuests } from "../support/table.js";

const DAY_S = 86_400;
const DECADE_S = 3650 * DAY_S;
/** Long enough for each of the server's frequent chores to come round. */
const ROUND_MS = 1100;

describe("when the wall clock jumps", { concurrency: true }, () => {
  test("games, ratings and points go on, and bear the new date", async (t) => {
    const machine = new Machine();
    const server = await machine.startServer(t, { "no-rate-limits": true });
    const club = await Club.open(server);

    for (const days of [40, -400, 0]) {
      await club.play(60);
      machine.set({ wall_clock_shift_s: days * DAY_S });

      const guest = await server.guest();
      const { game } = await guest.ok("create");
      const { created_at } = await guest.next("state", { game });
      const daysAhead = (Date.parse(created_at) - Date.now()) / 1000 / DAY_S;
      assertBetween(daysAhead, days - 1, days + 1, "the game's date, in days from now");
    }

    await club.finish();
  });

  test("nothing that waits runs out early, and a flag falls when it is due", async (t) => {
    const machine = new Machine();
    const server = await machine.startServer(t, { "first-move-wait-s": 600, "claim-wait-s": 600 });
    const slow = await seatGuests(server, { clock: { initial_s: 600, increment_s: 0 } });
    const fast = await seatGuests(server, { clock: { initial_s: 15, increment_s: 0 } });
    const invitation = await slow.black.ok("create");
    const stateOf = ({ game }) => server.rest().get(`/games/${game}`);

    const began = performance.now();
    await slow.play("h8 i9");
    await fast.play("h8 i9");
    slow.black.drop();
    await slow.white.next("presence", { online: false });

    for (const shift of [DECADE_S, -DECADE_S]) {
      machine.set({ wall_clock_shift_s: shift });
      await sleep(ROUND_MS);

      const { clocks } = await stateOf(slow);
      assertBetween(600_000 - clocks.black_ms, 1, performance.now() - began + 20, "the time used");
      assertFields(await stateOf(invitation), { status: "waiting" });
      await slow.white.refused("too_early_to_claim", "claim", { game: slow.game });
    }

    assertFields(await fast.ended(), { winner: "white", reason: "timeout" });
    assert.ok(performance.now() - began >= 15_000 - 20, "the flag fell early");
  });

  test("logins expire by it, but work again when it is put right", async (t) => {
    const machine = new Machine();
    const server = await machine.startServer(t);
    const ana = await server.account("ana");

    machine.set({ wall_clock_shift_s: -DECADE_S });
    await ana.rest.get("/me");

    machine.set({ wall_clock_shift_s: DECADE_S });
    await ana.rest.refused("401 unauthorized", "GET", "/me");
    await ana.ok("create");
    const { token } = await server.rest().post("/sessions", { name: "ana", password: PASSWORD });

    machine.set({ wall_clock_shift_s: 0 });
    await ana.rest.get("/me");
    await server.rest(token).get("/me");
  });

  test("a start with it ten years ahead prunes nobody", async (t) => {
    const machine = new Machine();
    const server = await machine.startServer(t);
    const players = [await server.register("ana"), await server.guest()];
    await server.stop();

    machine.set({ wall_clock_shift_s: DECADE_S });
    await server.start();
    await sleep(ROUND_MS);
    await server.guest();
    machine.set({ wall_clock_shift_s: 0 });

    for (const { name, rest } of players) assertFields(await rest.get("/me"), { name });
  });

  test("a rate is neither refilled nor held up", async (t) => {
    const machine = new Machine();
    const { rest } = await (await machine.startServer(t)).register("ana");
    const exportData = () => rest.request("GET", "/me/export");
    while ((await exportData()).status === 200);

    for (const shift of [30 * DAY_S, -30 * DAY_S]) {
      machine.set({ wall_clock_shift_s: shift });
      const { status, headers } = await exportData();

      assert.equal(status, 429);
      assertBetween(Number(headers["retry-after"]), 1, 60, "Retry-After");
    }
  });
});
