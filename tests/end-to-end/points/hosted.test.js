import assert from "node:assert/strict";
import { test } from "node:test";

import { colorAt, computerMove, submit, winHosted } from "../support/computer.js";
import { assertFields } from "../support/fields.js";
import { eventually, sleep } from "../support/patience.js";
import { startServer } from "../support/server.js";

const FAST = { "no-rate-limits": true };

/** The computer's first moves may be in a game's first `state` already, so events will not do. */
function afterPlies(player, game, plies) {
  return eventually("the computer's move", async () => {
    const state = await player.rest.get(`/games/${game}`);
    return state.moves.length === plies && state;
  });
}

test("a win over the hosted computer pays with the game's end, and only once", async (t) => {
  const server = await startServer(t, FAST);
  const [ana, ben] = [await server.account("ana"), await server.register("ben")];

  const { game, moves, computer, award } = await winHosted(ana, "easy");

  assertFields(award, { status: "accepted", points: 10, reason: null });
  assertFields(await ana.next("ended", { game }), { award, computer });
  assert.deepEqual(await ana.rest.get(`/results/${award.id}`), award);

  const win = { ...computer, color: "black", moves };
  await submit(ana.rest, win);
  assertFields(await submit(ben.rest, win), { status: "rejected", reason: "duplicate" });
  assertFields(await ana.rest.get("/me"), { points: 10, wins: { easy: 1, normal: 0, expert: 0 } });
});

for (const level of ["easy", "normal", "expert"]) {
  test(`${level} plays as it does offline, and keeps its seed secret until the end`, async (t) => {
    const player = await (await startServer(t)).guest();
    const { game } = await player.ok("create", { computer: level, color: "white" });
    const state = await player.next("state");
    assertFields(state, { status: "playing", black: `Computer~${level}`, white: player.name });
    assertFields(state.computer, { level, color: "black", seed: null });

    const [at] = (await afterPlies(player, game, 1)).moves;
    await player.ok("move", { game, ply: 1, at: at === "g7" ? "g8" : "g7" });
    await player.next("moved", { ply: 2 });
    assertFields((await player.rest.get(`/games/${game}`)).computer, { seed: null });
    await player.ok("resign", { game });

    const { computer, award } = await player.next("ended");
    const { moves } = await player.rest.get(`/games/${game}`);
    assert.equal(award, null);
    assert.equal(await computerMove(level, computer.seed, []), moves[0]);
    assert.equal(await computerMove(level, computer.seed, moves.slice(0, 2)), moves[2]);
  });
}

test("the computer beats a player who ignores it, and that pays nothing", async (t) => {
  const player = await (await startServer(t, FAST)).guest();
  const { game } = await player.ok("create", { computer: "normal", color: "black" });
  const corners = "a1 o15 a15 o1 c1 m15 c15 m1 e1 k15 e15 k1".split(" ");

  await eventually("the computer to win", async () => {
    const { moves, result } = await player.rest.get(`/games/${game}`);
    if (!result && colorAt(moves.length) === "black") {
      const at = corners.find((corner) => !moves.includes(corner));
      await player.ok("move", { game, ply: moves.length, at });
    }
    return result;
  });

  assertFields(await player.next("ended"), { winner: "white", reason: "five", award: null });
  assertFields(await player.rest.get("/me"), { points: 0 });
});

test("the computer grants no favours", async (t) => {
  const server = await startServer(t, { "claim-wait-s": 1 });
  const [ana, other] = [await server.account("ana"), await server.guest()];
  const { game } = await ana.ok("create", { computer: "easy", color: "black" });
  await ana.ok("move", { game, ply: 0, at: "h8" });
  await ana.next("moved", { ply: 1 });

  await ana.refused("not_allowed", "offer", { game, what: "takeback" });
  await ana.refused("not_allowed", "offer", { game, what: "draw" });
  await sleep(1500);
  await ana.refused("too_early_to_claim", "claim", { game });
  await other.refused("game_full", "join", { game });
  await ana.refused("not_allowed", "create", { computer: "easy", rated: true });
  await ana.refused("bad_message", "create", { computer: "master" });
});

test("the computer plays the other rules, and Swap2 from either side", async (t) => {
  const player = await (await startServer(t)).guest();
  const terms = { computer: "normal", rule: "renju", opening: "swap2" };

  const opened = await player.ok("create", { ...terms, color: "white" });
  assertFields(await afterPlies(player, opened.game, 3), { phase: "choose" });

  const { game } = await player.ok("create", { ...terms, color: "black" });
  for (const [ply, at] of ["h8", "i9", "j7"].entries()) await player.ok("move", { game, ply, at });
  await player.next("state", (state) => state.game === game && state.choices.length > 0);
});

test("the computer makes a move that it owed when the server was killed", async (t) => {
  const server = await startServer(t);
  const player = await server.guest();
  const { game } = await player.ok("create", { computer: "expert", color: "black" });
  await player.ok("move", { game, ply: 0, at: "h8" });

  await server.kill();
  await server.start();

  assertFields(await afterPlies(player, game, 2), { turn: "black" });
});
