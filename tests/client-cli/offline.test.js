// Games on the device in line mode, and the files that they leave.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import test from "node:test";

import { assertFields } from "../end-to-end/support/fields.js";
import { Device, winningMoves } from "./support/device.js";
import { Terminal } from "./support/terminal.js";

const FIVE = "a1 o1 a2 o3 a3 o5 a4 o7 a5".split(" ");

test("bad lines are explained, and the game goes on", async () => {
  const lines = ["\uFEFF H 8 \r", "h8", "p16", "\x1b[2J", "x".repeat(100_000), "", "i9"];
  const { status, stdout, stderr } = await new Device().run("play --two-players", lines);

  assert.equal(status, 0);
  assert.match(stderr, /h8 is occupied[^]*p16 is off the board[^]*neither a point/);
  assert.match(stdout, /Black plays h8[^]*White plays i9/);
  assert.ok(!(stdout + stderr).includes("\x1b"));
});

test("undoing the winning stone resumes a game between two players", async () => {
  const device = new Device();
  const printed = await device.ok("play --two-players", [...FIVE, "undo", "h8"]);

  assert.match(printed, /Winning line: a1 a2 a3 a4 a5\nBlack wins[^]*Black plays h8/);
  assert.deepEqual((await device.json("history --json")).games, []);
  assert.match(await device.ok("play"), /Moves: a1 o1 a2 o3 a3 o5 a4 o7 h8/);
});

test("Renju shows and refuses a forbidden point, and two passes draw", async () => {
  const lines = "g8 a1 i8 a3 h7 a5 h9 a7 h8 pass pass".split(" ");
  const { stdout, stderr } = await new Device().run("play --two-players --rule renju", lines);

  assert.match(stdout, /Forbidden: h8[^]*Draw: both players passed/);
  assert.match(stderr, /h8 is forbidden to Black: it makes a double three/);
});

test("Swap2 is played out between two players and against the computer", async () => {
  const lines = "h8 i9 j8 a1 two c3 d4 white e5".split(" ");
  const { stdout, stderr } = await new Device().run("play --two-players --opening swap2", lines);

  assert.match(stderr, /Choose a colour first/);
  assert.match(stdout, /Player 2 plays d4[^]*Player 1 takes White[^]*Player 1 plays e5/);

  const command = "play --level normal --opening swap2 --color white";
  assert.match(await new Device().ok(command, ["black"]), /takes Black[^]*Your move \(Black\)/);
});

test("a win earns local points, and after an undo none", async () => {
  const device = new Device();
  assert.match(await device.beatEasy(1), /You win!.*\+10 points/);
  await device.ok("play --level easy --seed 1", ["a1", "undo", ...(await winningMoves(1))]);

  const { points, unsent, games } = await device.json("history --json");
  assert.deepEqual([points, unsent], [10, 1]);
  assertFields(games[0], { used_undo: true, points: 0, result: games[1].result });
  assert.match(await device.ok("history"), /Guest: 10 points, 10 waiting/);
});

test("again begins another game like the one that has ended, and not before", async (t) => {
  const device = new Device();
  const terminal = new Terminal(t, device, "play --level easy --rule standard --plain");
  await terminal.shows(/Your move/);
  terminal.type("again");
  await terminal.shows(/"again" does not apply now/);

  for (const line of ["h8", "resign", "yes", "again", "h8", "resign", "yes", "quit"]) {
    terminal.type(line);
  }
  await terminal.shows(/exit 0/);

  const { games } = await device.json("history --json");
  assert.equal(games.length, 2);
  games.forEach((game) => assertFields(game, { level: "easy", rule: "standard" }));
  assert.notEqual(games[0].seed, games[1].seed);
});

test("a game resumes after a kill, and its win still counts", async (t) => {
  const device = new Device();
  const [first, ...rest] = await winningMoves(1);
  const client = device.start(t, "play --level easy --seed 1");

  client.type(first);
  await client.sees(/Black plays/);
  await client.kill();

  assert.match(await device.ok("play", rest), /Resuming[^]*You win!/);
  assert.equal((await device.json("history --json")).points, 10);
});

test("a game undone to its start, or under another rule, does not stand in for a new one", async () => {
  const device = new Device();
  await device.ok("play --level easy --seed 1", ["h8", "undo", "quit"]);
  await device.ok("play --level easy --seed 1 --rule renju", ["h8", "quit"]);

  assert.doesNotMatch(await device.beatEasy(1), /Resuming/);
  assert.equal((await device.json("history --json")).points, 10);
});

test("two clients at once keep separate games", async (t) => {
  const device = new Device();
  const first = device.start(t, "play --two-players");
  first.type("h8");
  await first.sees(/White to move/);

  assert.doesNotMatch(await device.ok("play --two-players", ["a1"]), /Resuming/);
  assert.equal(device.files("saved").length, 2);
});

test("damaged files are set aside, and never overwritten", async () => {
  const device = new Device();
  await device.ok("play --two-players", ["h8"]);
  const [saved] = device.files("saved");

  for (const file of [
    saved,
    ...["settings.json", "logins.json"].map((name) => path.join(device.home, name)),
  ]) {
    for (const [suffix, content] of [
      [".damaged", "{ torn"],
      [".damaged-2", '{"version": "one"}'],
    ]) {
      writeFileSync(file, content);
      await device.fails(0, /is damaged \(.+\)\. It was set aside/, "play --two-players");
      assert.equal(readFileSync(file + suffix, "utf8"), content);
    }
  }
});

test("a game that cannot be saved can still be played, and its moves are given", async () => {
  const device = new Device();
  writeFileSync(path.join(device.home, "file"), "");
  device.env.SEBARIS_HOME = path.join(device.home, "file", "home");

  await device.fails(1, /Cannot write[^]*Its moves were: h8 i9/, "play --two-players", [
    "h8",
    "i9",
  ]);
});

test("files go to the XDG folders", async () => {
  const device = new Device();
  Object.assign(device.env, {
    SEBARIS_HOME: "",
    HOME: device.home,
    XDG_DATA_HOME: "",
    XDG_CONFIG_HOME: path.join(device.home, "etc"),
  });
  await device.ok("play --two-players --server localhost:1", ["h8"]);

  assert.equal(device.files(".local/share/sebaris/saved").length, 1);
  assert.ok(existsSync(path.join(device.home, "etc/sebaris/settings.json")));
});

test("the menu works in line mode, and remembers the language", async () => {
  const device = new Device();
  const printed = await device.ok("--no-board", [
    "2",
    "1",
    "h8",
    "quit",
    "Bahasa Melayu",
    "keluar",
  ]);

  assert.match(printed, /Black plays h8[^]*Two players, move 2[^]*Lawan Komputer/);
  assert.doesNotMatch(printed, /a b c d/);
  assert.match(await device.ok("history"), /Belum ada/);
});
