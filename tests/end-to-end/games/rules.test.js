import assert from "node:assert/strict";
import { test } from "node:test";

import { judge } from "../support/computer.js";
import { assertFields } from "../support/fields.js";
import { startServer } from "../support/server.js";
import { seatGuests } from "../support/table.js";

/** Black's h8 would join e8–g8 to i8–j8. */
const BEFORE_BLACK_SIX = "e8 a1 f8 c1 g8 e1 i8 g1 j8 i1";
const BEFORE_WHITE_SIX = "a1 e8 c1 f8 e1 g8 g1 i8 i1 j8 k1";
const SIX = ["e8", "f8", "g8", "h8", "i8", "j8"];

async function tableFor(t, rule) {
  return seatGuests(await startServer(t, { "no-rate-limits": true }), { rule });
}

test("in freestyle six wins, and the whole line is listed", async (t) => {
  const table = await tableFor(t, "freestyle");

  await table.play(`${BEFORE_BLACK_SIX} h8`);

  assert.deepEqual([...(await table.ended()).line].sort(), SIX);
});

test("a stone that makes two fives lists both", async (t) => {
  const table = await tableFor(t, "freestyle");

  await table.play("d8 a1 e8 c1 f8 e1 g8 g1 h4 i1 h5 k1 h6 m1 h7 o1 h8");

  const { line } = await table.ended();
  assert.equal([...line].sort().join(" "), "d8 e8 f8 g8 h4 h5 h6 h7 h8");
});

test("a full board with no five is a draw", async (t) => {
  const table = await tableFor(t, "freestyle");
  const [black, white] = [[], []];
  for (let row = 1; row <= 15; row++) {
    // Pairs of one colour along a row, and the other colour above them: no line is longer than two.
    [..."abcdefghijklmno"].forEach((letter, column) => {
      const stones = (Math.floor(column / 2) + row) % 2 === 1 ? black : white;
      stones.push(letter + row);
    });
  }

  const moves = black.flatMap((point, index) => [point, white[index] ?? []].flat());
  await table.play(moves.join(" "));

  assertFields(await table.ended(), { winner: null, reason: "full_board", line: [] });
});

test("in standard six is legal and wins nothing, and exactly five wins", async (t) => {
  const table = await tableFor(t, "standard");

  await table.play(`${BEFORE_BLACK_SIX} h8`);
  assertFields(await table.state(), { status: "playing", forbidden: [] });

  await table.play("b1 a15 d1");
  assertFields(await table.ended(), { winner: "white", reason: "five" });
});

for (const [shape, moves] of Object.entries({
  "an overline": BEFORE_BLACK_SIX,
  "a double three": "f8 a1 g8 c1 h6 e1 h7 g1",
  "a double four": "e8 a1 f8 c1 g8 e1 h5 g1 h6 i1 h7 k1",
  "two fours on one line": "e8 a1 g8 c1 i8 e1 k8 g1",
})) {
  test(`Renju shows and refuses ${shape}`, async (t) => {
    const table = await tableFor(t, "renju");
    const played = moves.split(" ");

    const { forbidden } = await table.play(moves);

    assert.ok(forbidden.includes("h8"));
    assert.deepEqual(forbidden, (await judge(played, "renju")).forbidden);
    assertFields(await table.state(), { forbidden });
    await table.black.refused("forbidden_point", "move", {
      game: table.game,
      ply: played.length,
      at: "h8",
    });

    assertFields(await table.play("pass"), { turn: "white", forbidden: [] });
    await table.play("h8");
  });
}

test("in Renju White wins with six", async (t) => {
  const table = await tableFor(t, "renju");

  await table.play(`${BEFORE_WHITE_SIX} h8`);

  const { winner, line } = await table.ended();
  assert.deepEqual([winner, [...line].sort()], ["white", SIX]);
});

test("in Renju two passes in a row draw", async (t) => {
  const table = await tableFor(t, "renju");

  await table.play("h8 pass h9 i9 pass pass");

  assertFields(await table.ended(), { winner: null, reason: "passes" });
});
