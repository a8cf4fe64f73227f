// Taraguchi-10 and Soosyrv-8: on one screen, against the computer, online and in scripts.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import test from "node:test";

import { startServer } from "../end-to-end/support/server.js";
import { Device } from "./support/device.js";
import { Terminal } from "./support/terminal.js";

const PATIENT = { "first-move-wait-s": 600 };
/** Black must now propose three points, and has the most symmetry to mind. */
const SOOSYRV = ["h8", "h9", "h7", "keep", "h6", "3", "keep"];
const TARAGUCHI = ["h8", "swap", "h9", "keep", "i9", "swap", "g7"];
const TEN = "a1 b1 c1 d1 e1 f1 g1 h1 i1 j1";

/** Types each line, and waits for what must follow it. */
async function converse(client, steps) {
  for (const [line, answer] of steps) {
    client.type(line);
    await client.sees(answer);
  }
}

test("Soosyrv-8 says what is due, and each refusal names its cause", async (t) => {
  const device = new Device();
  const client = device.start(t, "play --two-players --opening soosyrv8");
  await client.sees(/Renju, Soosyrv-8[^]*Player 1: place the first stone at the centre, h8/);

  await converse(client, [
    ["a1", /The first stone goes at the centre, h8/],
    ["h8 h9 h7", /one stone at a time/],
    ["h8", / 9 (\. ){6}\+ \+ \+ \.[^]*stone 2, for White, within the central 3x3 \(g7 to i9\)/],
    ["help", /Symmetric proposals/],
    ["h10", /h10 is outside the central 3x3/],
    ["h9", /stone 3, for Black, within the central 5x5/],
    ["h7", /Opening: Shogetsu \(D8\)[^]*Player 2: keep White, or swap and play Black/],
    ["h6", /Choose a colour first/],
    ["swap", /Player 2 swaps, and takes Black[^]*Player 1: place stone 4, for White, anywhere/],
    ["h6", /how many fifth stones Black must propose, from 1 to 8/],
    ["hint", /In your place, Expert declares \d/],
    ["9", /a whole number from 1 to 8/],
    ["g8", /a whole number from 1 to 8/],
    ["declare 3", /Player 1 declares 3[^]*Player 2: keep Black and propose 3 fifth stones/],
    ["keep", /Player 2 keeps Black[^]*propose 3 points/],
    ["a1 a2 a3 a4", /3 points are needed, not 4/],
    ["G8, i7, h8", /i7 is symmetric to g8.* h8 is occupied/],
    ["board", /Proposed \(\?\): g8\nRuled out by symmetry \(=\): g7 i7 i8\n.*2 more points/],
    ["propose g9", /3 points are needed, not 2/],
    ["g8", /Proposed \(\?\): g9\n/],
    ["j8", /1 more point/],
    ["undo", /2 more points/],
    ["g8 k8", /Player 2 proposes g9 g8 k8[^]*Player 1: pick one/],
    ["i8", /i8 was not proposed. Pick one of: g9 g8 k8/],
    ["pick k8", /Player 1 picks k8 for Black[^]*White to move/],
    ["pass", /Nobody may pass until 6 stones are down/],
    ["resign", /Black wins/],
  ]);

  const [{ moves, choices, declared, proposed }] = (await device.json("history --json")).games;
  assert.deepEqual(
    [moves.join(" "), choices, declared, proposed.join(" ")],
    ["h8 h9 h7 h6 k8", ["black", "black"], 3, "g9 g8 k8"],
  );
});

test("Taraguchi-10 goes either way after the fourth stone, also in Malay", async () => {
  const play = (options, ...lines) =>
    new Device().ok(`${options} play --two-players --opening taraguchi10`, [
      ...TARAGUCHI,
      ...lines,
    ]);

  assert.match(
    await play("--lang en", "swap", "l12", "keep"),
    /or propose 10 points[^]*within the central 9x9 \(d4 to l12\)[^]*White to move/,
  );
  assert.match(
    await play("--lang ms", `cadang ${TEN}`, "c1"),
    /Pembukaan: Kagetsu[^]*Pemain 1 mencadangkan a1 b1[^]*Pemain 2 memilih c1 untuk Hitam/,
  );
});

test("a game is resumed in mid-opening, from a file that an older version leaves alone", async () => {
  const device = new Device();
  await device.ok("play --two-players --opening soosyrv8", [...SOOSYRV, "g8 g9 j8"]);
  assert.match(await device.ok("play", ["j8"]), /Proposed \(\?\): g8 g9 j8[^]*picks j8/);
  assert.match(await device.ok("play", ["undo", "undo"]), /pick one[^]*propose 3 points/);

  await device.ok("play --two-players --opening swap2", ["h8"]);
  const versions = device.files("saved").map((file) => JSON.parse(readFileSync(file)).version);
  assert.deepEqual(versions, [2, 1]);
});

test("these openings imply Renju, in flags and in forms", async () => {
  const device = new Device();
  for (const command of ["play", "judge h8", "online seek", "online challenge ben"]) {
    const words = `${command} --opening soosyrv8 --rule standard`;
    await device.fails(2, /Soosyrv-8 is played only under the Renju rule/, words);
  }

  assert.match(
    await device.ok("", ["Two players", 3, 3, 2]),
    /Rule: Renju\n.*Opening: Taraguchi-10[^]*Rule: Freestyle\n.*Opening: Free/,
  );
  assert.match(await device.ok("help openings"), /8 \. \? X = \.[^]*D13 +Yusei +h8h9j6 +I13/);
});

for (const [opening, rival] of [
  ["taraguchi10", "--level easy"],
  ["soosyrv8", "--rung 3"],
]) {
  test(`a script plays ${opening} with move and judge, and the board agrees`, async () => {
    const device = new Device();
    const ask = (command, actions) =>
      device.ok([...command.split(" "), "--opening", opening, actions.join(" ")]);

    const actions = [];
    const ours = [];
    for (;;) {
      const { phase, turn, opener } = JSON.parse(await ask("judge", actions));
      if (phase === "play") break;

      actions.push((await ask(`move ${rival} --seed 5`, actions)).trim());
      if (turn !== opener) ours.push(actions.at(-1));
    }

    await device.ok(`play ${rival} --seed 5 --color white --opening ${opening}`, [
      ...ours,
      "resign",
    ]);
    const [played] = (await device.json("history --json")).games;
    const reviewed = JSON.parse(await ask("review --json", actions));
    assert.equal(reviewed.moves.length, 5);
    assert.deepEqual(played.moves.slice(0, 5), reviewed.moves);
  });
}

test("judge says what an opening waits for, and where a line goes wrong", async () => {
  const device = new Device();
  const judge = "judge --opening soosyrv8 h8h9h7 black h6 2 black";
  assert.deepEqual(await device.json(`${judge} g8 g9`), {
    ...{ status: "playing", winner: null, line: [], forbidden: [] },
    ...{ phase: "pick", step: 4, turn: "white", opener: "white", square: null },
    ...{ declared: 2, proposed: ["g8", "g9"], named: { code: "D8", name: "Shogetsu" } },
  });
  assert.equal((await device.json("judge --opening taraguchi10 h8 white")).square, 3);

  await device.fails(1, /Move 5: i7 is symmetric to g8/, `${judge} g8i7`);
  await device.fails(1, /Move 5: g8 is given twice/, `${judge} g8g8`);
  await device.fails(1, /Move 5: 2 points are needed, not 1/, `${judge} g8`);
  await device.fails(1, /Move 2: Choose a colour first/, "judge --opening taraguchi10 h8h9");
});

test("the full screen shows the square and the proposals, and takes clicks", async (t) => {
  const device = new Device(null, { NO_COLOR: "1" });
  const terminal = new Terminal(t, device, "play --two-players --opening soosyrv8");
  await terminal.shows(/place the first stone/);
  terminal.type("h8");
  await terminal.shows(/ 7 +(\. ){6}\+ \+ \+ \./);

  for (const line of SOOSYRV.slice(1)) terminal.type(line);
  await terminal.shows(/Opening: Shogetsu[^]*propose 3 points[^]*\[propose\]/);
  terminal.click(17, 10);
  await terminal.shows(/\[\?\]X = \.[^]*= X = \.[^]*2 more points/);
  await terminal.shows(/= is ruled out by symmetry/);
});

test("online, decisions survive lost answers, a spectator follows, and the record keeps them", async (t) => {
  const server = await startServer(t, PATIENT);
  const relay = await server.relay();
  const device = new Device({ url: `http://${relay.address}` });
  const ana = device.start(t, "online create --opening soosyrv8 --color white");
  const [, game] = await ana.sees(/\/game\/([\w-]+)/);
  const ben = new Device(server).start(t, ["online", "join", "--", game]);
  await ana.sees(/to place a stone/);
  const spectator = new Device(server).start(t, ["watch", "--", game]);
  await spectator.sees(/Watching/);

  await ben.sees(/place the first stone/);
  ben.type("h8", "h9", "h7");
  await ana.sees(/You: keep White, or swap/);
  await converse(ana, [
    ["keep", /place stone 4/],
    ["takeback", /Nothing in the opening can be taken back/],
    ["h6", /how many/],
  ]);

  // The server has the count, and the game has moved on, before the client sends it again.
  relay.loseAnswers();
  ana.type("3");
  await ben.sees(/keep Black and propose 3/);
  await converse(ben, [["swap", /to propose fifth stones/]]);
  relay.cut();
  await ana.sees(/declares 3[^]*swaps, and takes White[^]*You: propose 3 points/);

  await converse(ana, [["g8", /2 more points/]]);
  relay.loseAnswers();
  ana.type("g9 j8");
  for (const each of [ana, ben]) await each.sees(/Proposed \(\?\): g8 g9 j8/);
  await converse(ben, [
    ["g9", /Your move \(White\)/],
    ["a1", /plays a1/],
  ]);
  relay.cut();
  await ana.sees(/proposes g8 g9 j8[^]*picks g9[^]*plays a1[^]*Your move \(Black\)/);
  await converse(ana, [["resign", /You lose/]]);
  assert.doesNotMatch(ana.output, /not your turn|position changed|cannot be made/);

  await spectator.ends();
  assert.match(spectator.output, /keeps White[^]*declares 3[^]*swaps[^]*proposes[^]*picks g9/);

  const file = path.join(device.home, "game.sgf");
  const answer = await fetch(`${server.url}/api/v1/games/${game}/record?protocol=2`);
  writeFileSync(file, await answer.text());
  assert.match(await device.ok(["convert", file, "--to", "json"]), /"proposed": ?\["g8", ?"g9"/);
  assert.match(await device.ok(["review", file]), /^Opening: Shogetsu/);
});

test("each line of a script waits for its turn", async (t) => {
  const server = await startServer(t, PATIENT);
  const ana = new Device(server).start(t, "online create --opening taraguchi10 --color black");
  ana.type("h8", "keep", "i9", TEN, "k11");
  ana.closeInput();
  const [, game] = await ana.sees(/\/game\/([\w-]+)/);

  const lines = ["keep", "h9", "keep", "g7", "e1", "l12"];
  await new Device(server).ok(["online", "join", "--", game], lines);
  await ana.sees(/proposes a1 b1[^]*picks e1 for Black[^]*plays l12[^]*plays k11/);
  await ana.ends();
});
