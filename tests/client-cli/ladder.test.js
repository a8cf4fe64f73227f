// The ladder's rungs, and the opponent that is suggested next.
import assert from "node:assert/strict";
import test from "node:test";

import { assertFields } from "../end-to-end/support/fields.js";
import { Device } from "./support/device.js";
import { Terminal } from "./support/terminal.js";

test("a rung's move depends on the seed and the game, and a saved game keeps its rung", async () => {
  const device = new Device();
  const reply = async (moves) =>
    (await device.ok(`move --rung 3 --seed 5 --rule renju ${moves}`)).trim();
  const first = await reply("h8");
  const second = await reply(`h8${first}a1`);

  const begun = await device.ok("play --rung 3 --seed 5 --rule renju", ["h8"]);
  assert.match(begun, new RegExp(`earns no points[^]*Computer \\(Turtle\\) plays ${first}\\.`));
  assert.doesNotMatch(await device.ok("play --rung 4 --rule renju"), /Resuming/);
  assert.doesNotMatch(await device.ok("play --level master --rule renju"), /Resuming/);
  assert.match(await device.ok("play", ["a1", "resign"]), new RegExp(`plays ${second}\\.`));

  const [game] = (await device.json("history --json")).games;
  assertFields(game, { rung: 3, level: null, points: 0, status: null });
  assert.match(await device.ok("ladder --list"), /Turtle +rung 3 +\d+ +0 won, 1 lost, 0 drawn/);
});

test("a rung that does not exist, or beside a level, is wrong usage", async () => {
  const device = new Device();

  await device.fails(2, /--rung must be a whole number from 1 to 12/, "move --rung 13 h8");
  await device.fails(2, /--rung must be/, "play --rung 0");
  await device.fails(2, /--level or --rung is needed/, "move h8");
  await device.fails(2, /--rung cannot be used with --level/, "move --rung 1 --level easy h8");
  await device.fails(2, /--rung cannot be used with --level/, "play --rung 1 --level easy");
});

test("the levels stand among the rungs, and a win moves the suggestion up", async () => {
  const device = new Device();
  const listed = await device.ok("ladder --list");
  const ratings = [...listed.matchAll(/ (\d{3,4})\??$/gm)].map(([, rating]) => Number(rating));

  assert.equal(ratings.length, 16);
  assert.deepEqual(
    ratings,
    [...ratings].sort((a, b) => a - b),
  );
  assert.match(listed, /Easy +\+10[^]*Normal +\+30[^]*Expert +\+100[^]*Tiger/);
  assert.match(listed, /Next opponent: Butterfly, rung 1\n$/);
  assert.match(await device.beatEasy(1), /You win[^]*Next opponent: .*, rung [2-9]/);
});

test("the menu leads to the ladder, and next plays the opponent that a game suggests", async (t) => {
  const terminal = new Terminal(t, new Device());
  terminal.type((await terminal.shows(/(\d+) +The ladder\. Next opponent: Butterfly/))[1]);
  terminal.type((await terminal.shows(/(\d+) +Otter/))[1]);
  await terminal.shows(/Start/);

  for (const line of ["Start", "resign", "yes"]) terminal.type(line);
  await terminal.shows(/Computer \(Otter\)[^]*Next opponent: Butterfly/);
  terminal.type("next");
  await terminal.shows(/Computer \(Butterfly\)[^]*Your move/);
  terminal.type("quit");
  await terminal.shows(/Otter .* 1 lost/);
  terminal.type("back");
  await terminal.shows(/Streak: 1 day/);
});
