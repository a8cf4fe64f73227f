// Each bound comes from what the test itself measured, so a slow machine only widens it.
import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { assertBetween, assertFields } from "../support/fields.js";
import { sleep } from "../support/patience.js";
import { startServer } from "../support/server.js";
import { seat, seatAccounts, seatGuests } from "../support/table.js";

const PATIENT = { "first-move-wait-s": 600, "return-grace-s": 0 };
const TEN_MINUTES = { clock: { initial_s: 600, increment_s: 0 } };
const SHORTEST = { clock: { initial_s: 15, increment_s: 0 } };
const MOST_CREDIT_MS = 1000;
const ROUNDING_MS = 20;
/** Game time runs on for this long after the server's last write. */
const TIME_TO_NOTICE_MS = 2000;

/** Black thinks over its second move. `elapsed` is the most that this can have taken. */
async function timeAMove(table, thinkMs) {
  const { game, black, white } = table;
  await black.ok("move", { game, ply: 0, at: "h8" });

  const began = performance.now();
  await white.ok("move", { game, ply: 1, at: "i9" });
  const before = await black.next("moved", { ply: 1 });
  await sleep(thinkMs);
  black.send("move", { game, ply: 2, at: "h9" }).catch(() => {});
  const after = await white.next("moved", { ply: 2 });
  const elapsed = performance.now() - began + ROUNDING_MS;

  return { elapsed, before: before.clocks, after: after.clocks };
}

describe("clocks", { concurrency: true }, () => {
  test("are from 15 seconds to 3 hours, with an increment of up to 180 seconds", async (t) => {
    const player = await (await startServer(t)).guest();
    const clockOf = ([initial_s, increment_s]) => ({ clock: { initial_s, increment_s } });

    for (const bad of [
      [14, 0],
      [10_801, 0],
      [60, -1],
      [60, 181],
      [60.5, 0],
      ["60", 0],
      [2 ** 32 + 60, 0],
    ]) {
      await player.refused("bad_message", "create", clockOf(bad));
      await player.refused("bad_message", "seek", clockOf(bad));
    }
    await player.ok("create", clockOf([15, 0]));
    await player.ok("create", clockOf([10_800, 180]));
  });

  test("start once both sides have moved", async (t) => {
    const table = await seatGuests(await startServer(t, PATIENT), TEN_MINUTES);
    const full = { black_ms: 600_000, white_ms: 600_000, running: null, grace_ms: 0 };

    await sleep(1200);
    assert.deepEqual((await table.play("h8")).clocks, full);
    await sleep(1200);
    assertFields((await table.play("i9")).clocks, { white_ms: 600_000, running: "black" });
  });

  test("charge the mover's thought, add the increment, and stop at the end", async (t) => {
    const server = await startServer(t, PATIENT);
    const table = await seatGuests(server, { clock: { initial_s: 600, increment_s: 30 } });

    const { elapsed, before, after } = await timeAMove(table, 3000);

    const charged = before.black_ms + 30_000 - after.black_ms;
    assertBetween(charged, 3000 - MOST_CREDIT_MS - ROUNDING_MS, elapsed, "the charge");
    assert.equal(after.running, "white");

    await table.white.ok("resign", { game: table.game });
    const { clocks } = await table.ended();
    await sleep(200);
    assertFields(clocks, { black_ms: after.black_ms, running: null });
    assertFields(await table.state(), { clocks });
  });

  test("do not give back time with a takeback", async (t) => {
    const table = await seatGuests(await startServer(t, PATIENT), TEN_MINUTES);
    const { after } = await timeAMove(table, 2000);

    await table.black.ok("offer", { game: table.game, what: "takeback" });
    await table.white.ok("accept", { game: table.game, what: "takeback" });

    const { clocks } = await table.black.next("state", { takebacks: 1 });
    assert.equal(clocks.running, "black");
    assert.ok(clocks.black_ms <= after.black_ms);
  });

  test("do not charge network lag", async (t) => {
    const server = await startServer(t, PATIENT);
    const via = await server.relay(400);
    const table = await seat(await server.guest({ via }), await server.guest(), TEN_MINUTES);

    const { elapsed, after } = await timeAMove(table, 0);

    assertBetween(600_000 - after.black_ms, 0, elapsed - 780, "the charge");
  });

  test("credit at most a second of lag", async (t) => {
    const server = await startServer(t, PATIENT);
    const via = await server.relay(1500);
    const table = await seat(await server.guest({ via }), await server.guest(), TEN_MINUTES);

    const { elapsed, after } = await timeAMove(table, 0);

    const least = 3000 - MOST_CREDIT_MS - ROUNDING_MS;
    assertBetween(600_000 - after.black_ms, least, elapsed - MOST_CREDIT_MS, "the charge");
  });

  test("end the game when a flag falls, with no word from anyone", async (t) => {
    const server = await startServer(t, PATIENT);
    const table = await seatAccounts(server, { ...SHORTEST, rated: true });
    const spectator = await server.connect();
    await spectator.ok("watch", { game: table.game });
    const began = performance.now();

    await table.play("h8 i9");
    table.black.drop();
    table.white.drop();
    const ended = await spectator.next("ended");

    assert.ok(performance.now() - began >= 15_000 - ROUNDING_MS);
    assertFields(ended, { winner: "white", reason: "timeout" });
    assertFields(ended.clocks, { black_ms: 0, white_ms: 15_000, running: null });
    assert.ok(ended.ratings.white.change > 0);

    const late = await server.player(table.black.token);
    await late.refused("game_over", "move", { game: table.game, ply: 2, at: "h9" });
  });

  test("abort, unrated, a game that nobody starts", async (t) => {
    const server = await startServer(t, { "first-move-wait-s": 5 });
    const table = await seatAccounts(server, { ...TEN_MINUTES, rated: true });

    const ended = await table.ended();

    assertFields(ended, { winner: null, reason: "aborted" });
    assert.equal(ended.ratings.black.change, null);
    assertFields(await table.black.rest.get("/me"), { ratings: [] });
  });

  for (const end of ["kill", "stop"]) {
    test(`charge nobody for the time after a ${end}`, async (t) => {
      const server = await startServer(t, PATIENT);
      const table = await seatGuests(server, TEN_MINUTES);
      const began = performance.now();
      await table.play("h8 i9");

      await server[end]();
      await sleep(8000);
      await server.start();
      const { clocks } = await table.state();

      const up = performance.now() - began - 8000 + ROUNDING_MS;
      assertBetween(600_000 - clocks.black_ms, 0, up, "the charge");
      assertFields(clocks, { white_ms: 600_000, running: "black" });
    });
  }

  test("stand still while the server is frozen, and are corrected afterwards", async (t) => {
    const server = await startServer(t, PATIENT);
    const table = await seatGuests(server, TEN_MINUTES);
    const began = performance.now();
    await table.play("h8 i9");
    table.black.forget();

    await server.freeze(10_000);
    const { clocks } = await table.black.next("clock");

    const up = performance.now() - began - 10_000 + ROUNDING_MS;
    assertBetween(600_000 - clocks.black_ms, 0, up + TIME_TO_NOTICE_MS, "the charge");
  });

  test("give the players time to come back after an outage, once", async (t) => {
    const server = await startServer(t, { ...PATIENT, "return-grace-s": 300 });
    const table = await seatGuests(server, TEN_MINUTES);
    const { seq } = await table.play("h8 i9");
    await server.kill();
    await server.start();
    table.black = await server.player(table.black.token);
    table.white = await server.player(table.white.token);

    await table.black.ok("watch", { game: table.game, since: seq });
    await table.white.ok("watch", { game: table.game, since: seq });
    const { clocks } = await table.black.next("clock");
    await sleep(2000);

    assertBetween(clocks.grace_ms, 1, 300_000, "the grace");
    // Lag credit may give back what was charged just before the crash.
    assertBetween((await table.play("h9")).clocks.black_ms, clocks.black_ms, 600_000, "the clock");
    await sleep(2000);
    assertFields((await table.play("i10")).clocks, { white_ms: 600_000, grace_ms: 0 });
  });

  test("still end the game after a crash, though nobody comes back", async (t) => {
    const server = await startServer(t, { ...PATIENT, "return-grace-s": 1 });
    const table = await seatGuests(server, SHORTEST);
    await table.play("h8 i9");

    await server.kill();
    await server.start();

    // The lobby does not touch the game, so only the server's own timer can end it.
    const visitor = await server.connect();
    await visitor.ok("watch_lobby");
    await visitor.next("lobby", { games: [] });
    assertFields((await table.state()).result, { winner: "white", reason: "timeout" });
  });
});
