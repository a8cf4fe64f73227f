// Reviews, hints, puzzles and lessons.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import test from "node:test";

import { assertFields } from "../end-to-end/support/fields.js";
import { Device, winningMoves } from "./support/device.js";
import { Terminal } from "./support/terminal.js";

const IGNORED_THREE = "h8 h9 i8 i9 j8 a1 k8 l8 g8".split(" ");
const MISSED_FIVE = "h8 g8 i8 h9 j8 i9 k8 a1 o15 l8".split(" ");

function fileWith(device, name, content) {
  const file = path.join(device.home, name);
  writeFileSync(file, content);
  return file;
}

test("a review draws its graph and names the three left unanswered, in either language", async () => {
  const device = new Device();
  const printed = await device.ok(["review", ...IGNORED_THREE]);

  assert.match(printed, /^Black .*#{12}$[^]*\^/m);
  assert.match(printed, /Move 6, White at a1: an open three left unanswered\n.*\(h8 i8 j8\)/);
  assert.match(
    await device.ok(["review", "--lang", "ms", IGNORED_THREE.join("")]),
    /Langkah 6, Putih di a1: tiga terbuka tidak disekat/,
  );
});

test("a review reads one game of a file, as far as it is legal", async () => {
  const device = new Device();
  const game = "(;GM[4]SZ[15];B[hh];W[hg];B[ih];W[ig];B[jh];W[ao];B[kh];W[lh];B[gh];W[aa])";
  const file = fileWith(device, "two.sgf", `(;GM[4]SZ[15];B[hh])${game}`);
  await device.fails(2, /holds 2 games/, ["review", file]);

  const { stdout, stderr } = await device.run(["review", file, "--game", 2, "--json"]);
  const review = JSON.parse(stdout);
  assert.match(stderr, /stops before move 10/);
  assert.deepEqual(review.moves, IGNORED_THREE);
  assertFields(review.graph.at(-1), { black_percent: 100, forced_win: "black", made: "five" });
  assertFields(review.turning_points.at(-1), { kind: "unanswered_three", ply: 5, played: "a1" });
});

test("set-up stones are no moves, and a block that comes too late is called so", async () => {
  const device = new Device();
  const record = "(;GM[4]AB[dh][eh][fh][gh]AW[aa][ac][ae]PL[W];W[oo];B[hh])";
  const printed = await device.ok(["review", record]);
  assert.match(printed, /Black had a forced win from the start/);
  assert.doesNotMatch(printed, /Move \d/);

  const fourThree = "(;GM[4]AB[eh][fh][gh][hg][hf]AW[dh][aa][ac][ae][ag]PL[B];B[hh];W[oo];B[ih])";
  assert.match(await device.ok(["review", fourThree]), /Move 2, White at o1: .*\n.*lost already/);
  const review = await device.json(["review", fourThree, "--json"]);
  assert.equal(review.setup_plies, 10);
  assert.equal(review.turning_points.length, 1);
  assertFields(review.turning_points[0], { ply: 11, better: "i8", lost_already: true });
});

test("a slide is named, and keeps to the kinds that programs know", async () => {
  const device = new Device();
  assert.match(await device.ok("review h8a1"), /Move 2, White at a1: .* began to slide away/);

  const { turning_points: points } = await device.json("review h8a1 --json");
  assertFields(points[0], { kind: "mistake", slide: true, ply: 1 });
});

test("a pasted record is reviewed, and --step puts it on the board", async () => {
  const device = new Device();
  for (const pasted of ["1. h8-i9 2. j10 1/2-1/2", "(;GM[4];B[hh];W[ig];B[jf])"]) {
    assert.deepEqual((await device.json(["review", pasted, "--json"])).moves, ["h8", "i9", "j10"]);
  }

  assert.equal((await device.json(["review", "h8 i9 1-0", "--size", "20", "--json"])).size, 20);

  const printed = await device.ok("review h8i9 --step", ["1", "next"]);
  assert.match(printed, /Black plays h8[^]*White plays i9/);
});

test("what cannot be reviewed is explained", async () => {
  const device = new Device();

  await device.fails(1, /missing\.sgf.*No such file/, "review missing.sgf");
  await device.fails(1, /Move 2: h8 is occupied/, "review h8h8");
  await device.fails(1, /no moves to review/, ["review", ""]);
  await device.fails(2, /FILE\|MOVES/, "review");
});

test("one's own points game is not reviewed until a hint has given up the points", async (t) => {
  const device = new Device();
  const playing = device.start(t, "play --level easy --seed 1");
  playing.type("h8");
  const [, reply] = await playing.sees(/Computer \(Easy\) plays (\w+)/);
  await device.fails(1, /points are at stake/, `review h8${reply}`);

  playing.type("hint");
  await playing.sees(/Hint: \w+/);
  assert.match(await device.ok(`review h8${reply}`), /Who stood better/);
});

test("no other game gives a hint or a review of one's points game, in any order", async () => {
  const device = new Device();
  const printed = await device.ok("play --level easy --seed 1", ["h8", "a1", "a15"]);
  const white = [...printed.matchAll(/\(Easy\) plays (\w+)/g)].map(([, at]) => at);
  const transposed = ["a15", white[1], "h8", white[2], "a1", white[0]];
  await device.fails(1, /points are at stake/, ["review", ...transposed]);

  const five = "o1 m15 o2 k15 o3 i15 o4 g15 o5".split(" ");
  const lines = [...transposed, "hint", ...five, "review"];
  const { stdout, stderr } = await device.run("play --two-players", lines);
  assert.match(stderr, /points are at stake[^]*points are at stake/);
  assert.doesNotMatch(stdout, /Hint:|Who stood better/);

  assert.match(await device.ok("play --two-players", ["o15", "hint"]), /Hint:/);
});

test("a win after a hint earns nothing, even in a later run", async () => {
  const device = new Device();
  const [first, ...rest] = await winningMoves(1);
  await device.ok("play --level easy --seed 1", [first, "hint"]);
  assert.match(await device.ok("play", rest), /You win/);

  const history = await device.json("history --json");
  assertFields(history, { points: 0, unsent: 0 });
  assert.equal(history.games[0].used_hint, true);
});

test("a missed win becomes a puzzle, once", async () => {
  const device = new Device();
  await device.fails(1, /no puzzles of your own/, "puzzle --mine");
  await device.ok(["review", "--keep", "black", ...MISSED_FIVE]);
  const listed = await device.ok("puzzle --list");
  await device.ok(["review", "--keep", "black", ...MISSED_FIVE]);

  assert.match(listed, /Your missed wins \(0 of 1 solved\)/);
  assert.equal(await device.ok("puzzle --list"), listed);
  assert.match(await device.ok("puzzle --mine", ["l8"]), /Black to play and win[^]*Solved!/);
});

test("a puzzle counts when it is solved without a hint, and the next run goes on", async () => {
  const device = new Device();
  const [, answer] = /Hint: try (\w+)/.exec(await device.ok("puzzle", ["hint"]));
  assert.match(await device.ok("puzzle", ["hint", answer]), /Solved with a hint/);

  const { stdout, stderr } = await device.run("puzzle", ["p16", "a1", answer]);
  assert.match(stderr, /p16 is off the board/);
  assert.match(stdout, /Puzzle 1 [^]*Try again[^]*Solved!/);

  assert.match(await device.ok("puzzle"), /Puzzle 2 /);
  assert.match(await device.ok("puzzle --list"), /Grade 1: .* \(1 of 30 solved\)/);
  await device.fails(1, /no puzzle 999/, "puzzle 999");
});

test("a lesson is played on the board and remembered", async () => {
  const device = new Device();
  const printed = await device.ok("lesson", ["a1", "h8", "next", "g7"]);

  assert.match(printed, /Not a1[^]*Right![^]*Marked: h8[^]*Lesson finished: 1\./);
  assert.match(await device.ok("lesson --list"), /^1\. .*\(done\)\n2\. [^(]*$/);
  assert.match(await device.ok("lesson --lang ms"), /2\. Awasi tiga terbuka/);
});

test("progress from a newer version is left alone", async () => {
  const device = new Device();
  const file = fileWith(device, "progress.json", '{"version": 99}');
  const { stderr } = await device.run("lesson", ["h8", "next", "g7"]);

  assert.match(stderr, /newer version/);
  assert.equal(readFileSync(file, "utf8"), '{"version": 99}');
});

test("Enter after a game reviews it, and the arrows step through a line", async (t) => {
  const terminal = new Terminal(t, new Device(), "play --two-players");
  await terminal.shows(/Black to move/);
  IGNORED_THREE.forEach((point) => terminal.type(point));
  await terminal.shows(/Enter reviews the game/);

  // Another key first, or this Enter could be the second half of a double press.
  terminal.press("Up", "Enter");
  await terminal.shows(/Who stood better/);
  const [, number] = await terminal.shows(/(\d+) +Move 6, White at a1/);
  terminal.type(number);
  await terminal.shows(/Before move 6/);
  terminal.press("Right", "Right");
  await terminal.shows(/What it allowed: a1 \w+\s+It makes an open four/);

  terminal.type("back");
  terminal.type("back");
  await terminal.shows(/Black wins: five in a row/);
});
