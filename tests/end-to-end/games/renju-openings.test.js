import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { startServer } from "../support/server.js";
import { seat } from "../support/table.js";

const TEN = ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "b1", "b2", "g8"];

async function open(t, opening, terms) {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const first = await server.account("ana", { protocol: 2 });
  const second = await server.account("ben", { protocol: 2 });
  const table = await seat(first, second, { rule: "renju", opening, ...terms });
  const { game } = table;

  /** Sends a decision with the step that is due, and gives the state that both then hear of. */
  async function decide(player, type, fields) {
    const { step } = await table.state();
    await player.ok(type, { game, step, ...fields });
    await second.next("state", { game, step: step + 1 });
    return first.next("state", { game, step: step + 1 });
  }
  return { server, table, game, first, second, decide };
}

/** Taraguchi-10 with no swap, as far as the fourth stone. */
async function fourStones(t, terms) {
  const opened = await open(t, "taraguchi10", terms);
  const { table, first, second, decide } = opened;

  for (const [at, placer, chooser, choice] of [
    ["h8", first, second, "white"],
    ["h9", second, first, "black"],
    ["h7", first, second, "white"],
  ]) {
    await table.play(at, placer);
    await decide(chooser, "choose", { choice });
  }
  assertFields(await table.play("h6", second), {
    phase: "swap_or_propose",
    turn: "black",
    step: 3,
  });
  return opened;
}

test("the openings go only with Renju", async (t) => {
  const server = await startServer(t);
  const ana = await server.account("ana", { protocol: 2 });

  for (const opening of ["taraguchi10", "soosyrv8"]) {
    await ana.refused("bad_message", "create", { opening });
    await ana.refused("bad_message", "seek", { rule: "standard", opening });
  }
});

test("in Taraguchi-10 a stone keeps to its square, and names change sides at a swap", async (t) => {
  const { table, game, first, second, decide } = await open(t, "taraguchi10");
  assertFields(await table.state(), { phase: "place", step: 0, declared: null, proposed: [] });

  await first.refused("outside_square", "move", { game, ply: 0, at: "h9" });
  assertFields(await table.play("h8", first), { phase: "swap", turn: "white", step: 0 });
  await second.refused("must_choose", "move", { game, ply: 1, at: "h9" });
  await second.refused("bad_message", "choose", { game, choice: "black" });
  await second.refused("choice_not_allowed", "choose", { game, step: 0, choice: "place_two" });

  assertFields(await decide(second, "choose", { choice: "black" }), {
    black: "ben",
    white: "ana",
    phase: "place",
    turn: "white",
  });
  await first.refused("outside_square", "move", { game, ply: 1, at: "h10" });
});

test("a repeated choice changes nothing, though the same player must choose again", async (t) => {
  const { table, game, first, second, decide } = await open(t, "taraguchi10");
  await table.play("h8", first);
  await decide(second, "choose", { choice: "black" });
  await table.play("h9", first);

  await second.ok("choose", { game, step: 0, choice: "black" });
  await second.refused("stale_ply", "choose", { game, step: 0, choice: "white" });
  await second.refused("stale_ply", "choose", { game, step: 2, choice: "white" });
  assertFields(await table.state(), { phase: "swap", step: 1, choices: ["black"] });
});

test("Black proposes ten, and White picks one and plays the sixth", async (t) => {
  const { table, game, first, second, decide } = await fourStones(t);
  const refused = (code, points) => first.refused(code, "propose", { game, step: 3, points });

  await refused("wrong_count", TEN.slice(1));
  await refused("symmetric_points", [...TEN.slice(1), "i7"]);
  await refused("occupied", [...TEN.slice(1), "h6"]);
  await refused("off_board", [...TEN.slice(1), "z9"]);
  await refused("bad_message", [...TEN.slice(1), "pass"]);
  await second.refused("not_your_turn", "propose", { game, step: 3, points: TEN });

  const state = await decide(first, "propose", { points: TEN });
  assertFields(state, { phase: "pick", turn: "white", proposed: TEN });
  await first.ok("propose", { game, step: 3, points: TEN });

  await second.refused("not_proposed", "move", { game, ply: 4, at: "i8" });
  assertFields(await table.play("g8", second), { phase: "play", turn: "white", step: 4 });
  await second.refused("pass_not_allowed", "move", { game, ply: 5, at: "pass" });
  await second.refused("not_allowed", "offer", { game, what: "takeback" });
  assertFields(await table.play("i8", second), { turn: "black" });
});

test("a rated win goes to the player who ended up with the winning colour", async (t) => {
  const { table, game, first, second, decide } = await fourStones(t, { rated: true });
  await decide(first, "choose", { choice: "white" });
  await second.refused("outside_square", "move", { game, ply: 4, at: "m8" });
  await table.play("l8", second);
  assertFields(await decide(first, "choose", { choice: "white" }), { phase: "play", white: "ana" });

  await second.ok("resign", { game });
  const { winner, ratings } = await table.ended();
  assert.equal(winner, "white");
  assert.ok(ratings.white.change > 0);
  assert.ok((await first.rest.get("/me")).ratings[0].rating > 1500);
});

test("Soosyrv-8 outlasts a crash, and its record keeps every decision", async (t) => {
  const { server, table, game, first, second, decide } = await open(t, "soosyrv8");
  assertFields(await table.play("h8 i9 i7", first), { phase: "swap", turn: "white" });
  await decide(second, "choose", { choice: "white" });
  assertFields(await table.play("a1", second), { phase: "declare", turn: "white" });

  for (const count of [0, 9])
    await second.refused("wrong_count", "declare", { game, step: 1, count });
  assertFields(await decide(second, "declare", { count: 3 }), { phase: "swap", declared: 3 });
  await second.ok("declare", { game, step: 1, count: 3 });
  assertFields(await decide(first, "choose", { choice: "white" }), { phase: "propose" });
  const before = await decide(second, "propose", { points: ["G7", "g9", "j8"] });

  await server.kill();
  await server.start();
  const { moves, choices, step, declared, proposed, phase } = before;
  assertFields(await table.state(), { moves, choices, step, declared, proposed, phase });

  const record = await fetch(`${server.url}/api/v1/games/${game}/record?protocol=2`);
  assert.match(await record.text(), /RU\[Renju Soosyrv-8\]OD\[white,white,3,g7g9j8\]/);
});
