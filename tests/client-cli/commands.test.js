// The commands that need no server: judge, move, solve, help, and the command line itself.
import assert from "node:assert/strict";
import test from "node:test";

import { Device } from "./support/device.js";

const device = new Device();

test("judge reports a game in play, a five and forbidden points", async () => {
  const playing = { status: "playing", winner: null, line: [], forbidden: [] };

  assert.deepEqual(await device.json(["judge", ""]), playing);
  assert.deepEqual(await device.json(["judge", "1. A1, o1 2. a2 o3 a3o5", "a4 o7 a5"]), {
    status: "ended",
    winner: "black",
    line: ["a1", "a2", "a3", "a4", "a5"],
    forbidden: [],
  });
  assert.deepEqual(await device.json("judge --rule renju g8a1i8a3h7a5h9 pass"), {
    ...playing,
    forbidden: ["h8"],
  });
  assert.deepEqual(await device.json("judge --size 22 v22"), playing);
});

test("an illegal move fails, with its number and its cause", async () => {
  await device.fails(1, /Move 2: h8 is occupied/, "judge h8h8");
  await device.fails(1, /Move 1: p16 is off the board/, "judge p16");
  await device.fails(1, /Move 2: "hello" is not a point/, "judge h8 hello");
  await device.fails(1, /Move 10: The game is over/, "judge a1o1a2o3a3o5a4o7a5h8");
  await device.fails(1, /Only Renju allows a pass/, "solve pass");
});

test("move blocks a four, and repeats itself for a seed", async () => {
  for (const level of ["normal", "expert", "master"]) {
    assert.equal(await device.ok(`move --level ${level} --seed 1 a1o1a2o3a3o5a4`), "a5\n");
  }

  const reply = () => device.ok("move --level easy --seed 4294967295 h8i9");
  assert.equal(await reply(), await reply());
  await device.fails(1, /edition 99/, "move --level easy --seed 1 --edition 99 h8");
  await device.fails(1, /game is over/, "move --level easy --seed 1 a1o1a2o3a3o5a4o7a5");
});

test("solve gives a line that judge accepts as a win", async () => {
  const moves = "h8a1i8a3j8a5";
  const { outcome, move, line } = await device.json(`solve --time-ms 100000 ${moves}`);

  assert.equal(outcome, "win");
  assert.equal(move, line[0]);
  assert.equal((await device.json(`judge ${moves}${line.join("")}`)).winner, "black");
  assert.equal((await device.json("solve --time-ms 1 h8i9")).outcome, "unknown");
});

test("analyse gives as many lines as were asked for, with Black's chance in each", async () => {
  const { depth, lines } = await device.json("analyse --lines 3 --time-ms 1 c3d5f4");
  assert.ok(depth > 0);
  assert.equal(new Set(lines.map(({ move }) => move)).size, 3);

  const moves = "a1h8a3i8a5j8o15";
  const [best] = (await device.json(`analyse --time-ms 100000 ${moves}`)).lines;
  assert.equal(best.black_percent, 0);
  assert.equal((await device.json(`judge ${moves}${best.line.join("")}`)).winner, "white");
  await device.fails(2, /--lines must be/, "analyse --lines 9 h8");
});

test("wrong usage exits with 2 and names the cause", async () => {
  await device.fails(2, /Not understood: "dance"/, "dance");
  await device.fails(2, /--level must be one of easy, normal/, "play --level hard");
  await device.fails(2, /--seed must be a whole number/, "play --seed 4294967296");
  await device.fails(2, /--seed/, "play --seed");
  await device.fails(2, /MOVES is needed/, "judge");
  await device.fails(
    2,
    /--two-players cannot be used with --level/,
    "play --two-players --level easy",
  );
  await device.fails(2, /--clock must be minutes\+seconds/, "online seek --clock 5s");
  await device.fails(2, /not a server's address/, "leaderboard --server ftp://localhost");
  await device.fails(2, /--password-stdin/, "login ana");
});

test("the language comes from the locale, and --lang wins", async () => {
  const malay = new Device(null, { LANG: "ms_MY.UTF-8" });

  assert.match(await malay.ok("help tips"), /tiga terbuka/);
  assert.match(await malay.ok("--help"), /Penggunaan: sebaris/);
  assert.match(await malay.ok("convert --help"), /FILE .*\(wajib\)/);
  assert.match(await malay.ok("help faq --lang en"), /Does six in a row win\?/);
  await device.fails(1, /h8 sudah diisi/, "--lang ms judge h8h8");
});
