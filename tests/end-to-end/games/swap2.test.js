import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { startServer } from "../support/server.js";
import { seatGuests } from "../support/table.js";

const THREE = "h8 i9 j7";

async function swap2(t, terms) {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const table = await seatGuests(server, { opening: "swap2", ...terms });
  return { table, game: table.game, opener: table.black, chooser: table.white };
}

test("the opener places three stones, and the other must choose", async (t) => {
  const { table, game, opener, chooser } = await swap2(t, { rule: "renju" });

  assertFields(await table.play("h8", opener), { turn: "black", phase: "place_three" });
  await chooser.refused("not_your_turn", "move", { game, ply: 1, at: "i9" });
  await opener.refused("choice_not_allowed", "choose", { game, choice: "black" });
  await opener.refused("pass_not_allowed", "move", { game, ply: 1, at: "pass" });

  assertFields(await table.play("i9 j7", opener), { turn: "white", phase: "choose" });
  await chooser.refused("must_choose", "move", { game, ply: 3, at: "a1" });
  await opener.refused("not_your_turn", "choose", { game, choice: "black" });
});

for (const choices of [["white"], ["black"], ["place_two", "white"], ["place_two", "black"]]) {
  test(`after ${choices.join(" and ")}, sides are settled and White moves`, async (t) => {
    const { table, game, opener, chooser } = await swap2(t);
    let [last, other] = [chooser, opener];
    await table.play(THREE, opener);

    await chooser.ok("choose", { game, choice: choices[0] });
    if (choices[0] === "place_two") {
      await opener.next("state", { phase: "place_two", turn: "white" });
      assertFields(await table.play("g7 g9", chooser), { phase: "choose_again", turn: "black" });
      await opener.refused("choice_not_allowed", "choose", { game, choice: "place_two" });
      await opener.ok("choose", { game, choice: choices[1] });
      [last, other] = [opener, chooser];
    }
    await chooser.ok("choose", { game, choice: choices[0] });

    [table.black, table.white] = choices.at(-1) === "black" ? [last, other] : [other, last];
    assertFields(await opener.next("state", { phase: "play" }), {
      choices,
      turn: "white",
      black: table.black.name,
      white: table.white.name,
    });

    await table.play("a1 a2");
    await table.white.ok("resign", { game });
    assertFields(await table.ended(), { winner: "black" });
  });
}

test("clocks start, and the right to abort ends, with the third stone", async (t) => {
  const { table, game, opener, chooser } = await swap2(t, {
    clock: { initial_s: 600, increment_s: 0 },
  });

  const second = await table.play("h8 i9", opener);
  assert.equal(second.clocks.running, null);
  assert.notEqual(second.abort_in_ms, null);

  const third = await table.play("j7", opener);
  assertFields(third.clocks, { running: "white", black_ms: 600_000 });
  assert.equal(third.abort_in_ms, null);
  await chooser.refused("too_late_to_abort", "abort", { game });
});

test("clocks change sides with their players", async (t) => {
  const { table, game, opener, chooser } = await swap2(t, {
    clock: { initial_s: 600, increment_s: 180 },
  });
  const before = (await table.play(THREE, opener)).clocks;

  await chooser.ok("choose", { game, choice: "black" });

  // Only the chooser has gained an increment since, and is now Black.
  const { clocks } = await opener.next("state", { phase: "play" });
  assert.ok(clocks.black_ms > before.white_ms);
  assert.ok(clocks.white_ms <= before.black_ms);
  assert.equal(clocks.running, "white");
});

test("a takeback never goes into the opening", async (t) => {
  const { table, game, opener, chooser } = await swap2(t);
  await table.play(THREE, opener);
  await chooser.ok("choose", { game, choice: "white" });
  await table.play("a1");

  await opener.refused("not_allowed", "offer", { game, what: "takeback" });
  await chooser.ok("offer", { game, what: "takeback" });
  await opener.ok("accept", { game, what: "takeback" });

  assertFields(await table.state(), { moves: THREE.split(" "), phase: "play", turn: "white" });
});

test("a rematch swaps the opener, whatever colours were chosen", async (t) => {
  const { table, game, opener, chooser } = await swap2(t);
  await table.play(THREE, opener);
  await chooser.ok("choose", { game, choice: "black" });
  await opener.ok("resign", { game });

  await opener.ok("offer", { game, what: "rematch" });
  const next = await chooser.ok("accept", { game, what: "rematch" });

  assertFields(await opener.next("state", { game: next.game }), {
    opening: "swap2",
    phase: "place_three",
    black: chooser.name,
    white: opener.name,
  });
});
