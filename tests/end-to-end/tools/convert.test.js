import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { hasSanitizer, outputOf, programPath, run, temporaryFolder } from "../support/programs.js";

const GAME = "(;GM[4]SZ[20]RU[Renju]PB[a\\]<&]PW[ben]RE[W+R];B[aa];W[tt];B[])";

const convert = (input, to, ...more) =>
  run("sebaris", ["--lang", "en", "convert", "-", "--to", to, ...more], { input });

test("a game is the same after a trip through each format", async () => {
  let text = GAME;
  for (const to of ["psq", "rif", "sgf", "json"]) {
    text = await outputOf("sebaris", ["convert", "-", "--to", to], { input: text });
  }

  const [{ size, rule, black, result, moves }] = JSON.parse(text).games;
  assert.deepEqual(
    { size, rule, black, result, moves },
    { size: 20, rule: "renju", black: "a]<&", result: "white", moves: ["a20", "t1", "pass"] },
  );
});

test("a file's format is told from its content", async () => {
  const file = path.join(temporaryFolder(), "game.psq");
  writeFileSync(file, `\uFEFF${GAME}\r\n`, "utf16le");

  assert.equal(await outputOf("sebaris", ["convert", file, "--to", "moves"]), "a20t1pass");
});

test("a bad game is reported, in either language, and the rest are printed", async () => {
  const input = "h8 i9\nh8 h8\na1 b2\n";
  const { status, stdout, stderr } = await convert(input, "moves");

  assert.deepEqual({ status, stdout }, { status: 1, stdout: "h8i9\na1b2\n" });
  assert.match(stderr, /game 2, line 2: "h8" already has a stone/);

  const malay = await run("sebaris", ["--lang", "ms", "convert", "-", "--to", "moves"], { input });
  assert.match(malay.stderr, /permainan 2, baris 2: "h8" sudah ada batu/);
});

test("a warning goes to standard error, and is no failure", async () => {
  const psq = "Piskvorky 15x15\n8,8\n8,8\n";
  const { status, stdout, stderr } = await convert(psq, "moves");

  assert.deepEqual({ status, stdout }, { status: 0, stdout: "h8h8\n" });
  assert.match(stderr, /warning: game 1, line 3: the last move, "8,8", is illegal/);
  assert.equal((await convert(psq, "moves", "--legal")).stdout, "h8\n");
});

test("set-up stones keep their colours as moves, with a warning", async () => {
  const setup = "(;GM[4]AB[aa][bb]AW[cc])";
  const { stdout, stderr } = await convert(setup, "moves");

  assert.equal(stdout, "a15c13b14\n");
  assert.match(stderr, /warning: set-up stones were written as the first moves/);
  assert.equal((await convert(setup, "sgf")).stderr, "");
});

test("text that does not decode is warned of, or refused if it hides a move", async () => {
  const named = await convert(Buffer.from("(;GM[4]PB[\xA3ukasz];B[hh])", "latin1"), "moves");
  assert.deepEqual({ status: named.status, stdout: named.stdout }, { status: 0, stdout: "h8\n" });
  assert.match(named.stderr, /warning: line 1: some text is not valid utf-8.*--encoding/);

  const wide = await convert(Buffer.from("h8 \xA3\xEA\xA3\xB9 a1", "latin1"), "moves");
  assert.deepEqual({ status: wide.status, stdout: wide.stdout }, { status: 1, stdout: "" });
  assert.match(wide.stderr, /game 1, line 1: .*the moves are in doubt.*--encoding/);
});

test("--encoding names the encoding", async () => {
  const input = Buffer.from("(;GM[4]PB[\xA3ukasz])", "latin1");
  const { stdout } = await convert(input, "sgf", "--encoding", "windows-1250");

  assert.match(stdout, /PB\[Łukasz\]/);
});

test("what cannot be converted prints only its cause", async () => {
  const missing = path.join(temporaryFolder(), "none.sgf");

  for (const [attempt, expected, cause] of [
    [await convert("Dear diary", "sgf"), 1, /not a game record/],
    [await convert(GAME, "pdf"), 2, /--to must be one of/],
    [await run("sebaris", ["convert", missing, "--to", "sgf"]), 1, /none\.sgf/],
  ]) {
    assert.deepEqual([attempt.status, attempt.stdout], [expected, ""]);
    assert.match(attempt.stderr, cause);
  }
});

// A sanitizer cannot start under a limit on address space.
const isSanitized = ["asan", "tsan"].some(hasSanitizer);

test("lack of memory is named, and not blamed on the file", { skip: isSanitized }, async () => {
  const input = `<database>${"<a/>b".repeat(2_900_000)}</database>`;
  const command = [programPath("sebaris"), "--lang", "en", "convert", "-", "--to", "moves"];

  const { status, stderr } = await run("/usr/bin/prlimit", ["--as=300000000", ...command], {
    input,
  });

  assert.equal(status, 1);
  assert.match(stderr, /^sebaris: There is not enough memory/);
});

const TREE = "(;GM[4];B[hh]C[centre](;W[ig];B[jf])(;W[hg](;B[hf])(;B[hi])))";

test("a move string has the main line with a warning, or all the lines", async () => {
  const main = await convert(TREE, "moves");
  assert.equal(main.stdout, "h8i9j10\n");
  assert.match(main.stderr, /only the main line was kept.*\n.*comments, labels and marks/);

  const all = await convert(TREE, "moves", "--all-lines");
  assert.equal(all.stdout, "h8i9j10\nh8h9h10\nh8h9h7\n");
  assert.doesNotMatch(all.stderr, /main line/);
  assert.equal((await convert(TREE, "sgf", "--all-lines")).status, 2);
});

test("a tree is the same after a trip through a RenLib library", async () => {
  const file = path.join(temporaryFolder(), "tree.lib");
  const flags = ["convert", "-", "--to", "renlib"];
  writeFileSync(file, execFileSync(programPath("sebaris"), flags, { input: TREE }));

  const { stdout, stderr } = await run("sebaris", ["convert", file, "--to", "sgf"]);
  assert.deepEqual({ stdout, stderr }, { stdout: (await convert(TREE, "sgf")).stdout, stderr: "" });
});

test("search tells what was played from a position, as the asker sees it", async () => {
  const input = "(;GM[4]RU[Renju]RE[B+];B[hh];W[hg];B[jf];W[gi])(;GM[4]RU[0];B[hh];W[hg];B[jf])";
  const search = async (...words) =>
    JSON.parse(await outputOf("sebaris", ["search", "-", ...words], { input }));

  assert.deepEqual(await search("j6 h7 h8"), {
    games: 2,
    replies: [{ at: "g9", games: 1, black: 1, white: 0, draws: 0 }],
  });
  assert.deepEqual(await search("--rule", "freestyle", "h8h9j10"), { games: 1, replies: [] });
});

test("games on another board are not passed over in silence", async () => {
  const { status, stderr } = await convert(GAME, "renlib");
  assert.equal(status, 1);
  assert.match(stderr, /RenLib has only the 15×15 board/);

  const search = await run("sebaris", ["--lang", "en", "search", "-", "a1"], { input: GAME });
  assert.match(search.stderr, /give --size 20 for those \(games: 1\)/);
});
