import assert from "node:assert/strict";
import { test } from "node:test";

import { submit, verdictOn, winOver } from "../support/computer.js";
import { assertFields } from "../support/fields.js";
import { clearOfMidnight } from "../support/patience.js";
import { PASSWORD, startServer } from "../support/server.js";

const COLUMNS = "abcdefghijklmno";
const PAID = { status: "accepted", points: 10, reason: null };
const UNPAID = { status: "rejected", points: 0 };

/** Black makes five while White plays along the top edge, as no level does. */
const FORGED_MOVES = "d8 a15 e8 c15 f8 e15 g8 g15 h8".split(" ");

const stonesOf = ({ moves }) => Math.ceil(moves.length / 2);
const pointsOf = async ({ rest }) => (await rest.get("/me")).points;

/** The bits of `turn`, from 1 to 7, pick one of the board's other orientations. */
function mirrored(point, turn) {
  let [x, y] = [COLUMNS.indexOf(point[0]), Number(point.slice(1)) - 1];
  if (turn & 1) x = 14 - x;
  if (turn & 2) y = 14 - y;
  if (turn & 4) [x, y] = [y, x];
  return COLUMNS[x] + (y + 1);
}

async function anaWithAWin(t, flags) {
  const server = await startServer(t, flags);
  return { server, win: await winOver(server, "easy"), ana: await server.register("ana") };
}

test("a real win is stored, replayed and paid, in either colour", async (t) => {
  const { server, ana, win } = await anaWithAWin(t);
  const asWhite = await winOver(server, "easy", { seed: 4_294_967_295, color: "white" });

  const answer = await ana.rest.request("POST", "/results", win);

  assert.equal(answer.status, 202);
  assertFields(await verdictOn(server.rest(), answer.body.id), PAID);
  assertFields(await submit(ana.rest, asWhite), PAID);
  assertFields(await ana.rest.get("/me"), {
    points: 20,
    rank: 1,
    wins: { easy: 2, normal: 0, expert: 0 },
    best: { level: "easy", stones: Math.min(stonesOf(win), stonesOf(asWhite)) },
  });
});

test("Normal pays 30 and Expert 100, and a pending win survives a crash", async (t) => {
  const { server, ana, win } = await anaWithAWin(t);
  const [normal, expert] = await Promise.all([
    winOver(server, "normal"),
    winOver(server, "expert"),
  ]);
  assertFields(await submit(ana.rest, normal), { status: "accepted", points: 30 });

  const pending = await ana.rest.post("/results", expert);
  await server.kill();
  await server.start();

  assertFields(pending, { status: "pending", points: 0 });
  assertFields(await verdictOn(ana.rest, pending.id), { status: "accepted", points: 100 });
  await submit(ana.rest, win);
  assertFields(await ana.rest.get("/me"), {
    points: 140,
    wins: { easy: 1, normal: 1, expert: 1 },
    best: { level: "expert", stones: stonesOf(expert) },
  });
});

test("a win sent again, even many times at once, has one id and pays once", async (t) => {
  const { ana, win } = await anaWithAWin(t);

  const answers = await Promise.all(
    [1, 2, 3, 4].map(() => ana.rest.request("POST", "/results", win)),
  );
  const verdict = await verdictOn(ana.rest, answers[0].body.id);

  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 200, 200, 202]);
  assert.ok(answers.every(({ body }) => body.id === verdict.id));

  const shouted = { ...win, moves: win.moves.map((point) => point.toUpperCase()) };
  assert.deepEqual(await ana.rest.post("/results", shouted), verdict);
  assert.equal(await pointsOf(ana), 10);
});

test("a forged win pays nothing, and does not use up its seed", async (t) => {
  const { ana, win } = await anaWithAWin(t);

  for (const forgery of [
    { ...win, moves: FORGED_MOVES },
    { ...win, level: "expert" },
  ]) {
    assertFields(await submit(ana.rest, forgery), { ...UNPAID, reason: "replay_mismatch" });
  }

  assertFields(await ana.rest.get("/me"), { points: 0, best: null });
  assertFields(await submit(ana.rest, win), PAID);
});

test("a win is forged if only the computer's last move is not its own", async (t) => {
  const { ana, win } = await anaWithAWin(t);
  const before = win.moves.slice(0, -2);
  const other = ["a1", "o1", "a15", "o15"].find((corner) => !win.moves.includes(corner));

  const verdict = await submit(ana.rest, { ...win, moves: [...before, other, win.moves.at(-1)] });

  assertFields(verdict, { ...UNPAID, reason: "replay_mismatch" });
});

test("no mirror image of a paid game pays, whatever its seed", async (t) => {
  const { ana, win } = await anaWithAWin(t, { "no-rate-limits": true });
  await submit(ana.rest, win);

  for (let turn = 1; turn < 8; turn++) {
    const moves = win.moves.map((point) => mirrored(point, turn));
    const verdict = await submit(ana.rest, { ...win, moves, seed: win.seed + turn });

    assertFields(verdict, UNPAID);
    assert.notEqual(verdict.reason, null);
  }
  assert.equal(await pointsOf(ana), 10);
});

test("a seed pays each account once, and a copied win pays only the first", async (t) => {
  const { server, ana, win } = await anaWithAWin(t);
  const ben = await server.register("ben");
  let other = win;
  for (let variant = 1; other.moves.join() === win.moves.join(); variant++) {
    other = await winOver(server, "easy", { variant });
  }
  await submit(ana.rest, win);

  assertFields(await submit(ana.rest, other), { ...UNPAID, reason: "duplicate" });
  assertFields(await submit(ben.rest, win), { ...UNPAID, reason: "duplicate" });
  assertFields(await submit(ben.rest, other), PAID);

  assert.deepEqual([await pointsOf(ana), await pointsOf(ben)], [10, 10]);
});

test("what is not a legal win is refused at once, with its cause", async (t) => {
  const { server, ana, win } = await anaWithAWin(t, { "no-rate-limits": true });
  const refused = (expected, change) =>
    ana.rest.refused(expected, "POST", "/results", { ...win, moves: FORGED_MOVES, ...change });

  for (const moves of [
    ["h8", "h8"],
    ["h8", "p16"],
    ["h8", "pass"],
    ["h8", "x"],
    [...FORGED_MOVES, "a1"],
  ]) {
    await refused("422 illegal_game", { moves });
  }
  for (const change of [{ moves: [] }, { moves: FORGED_MOVES.slice(0, -1) }, { color: "white" }]) {
    await refused("422 not_a_win", change);
  }
  await refused("422 unknown_edition", { edition: win.edition + 1 });

  const malformed = [
    { level: "hard" },
    { color: "red" },
    { seed: -1 },
    { seed: 2 ** 32 },
    { seed: 1.5 },
    { moves: "h8i9" },
    { edition: null },
  ];
  for (const change of malformed) {
    const { detail } = await refused("400 bad_request", change);
    assert.match(detail, new RegExp(Object.keys(change)[0]));
  }

  await refused("400 bad_request", { level: "master" });
  await server.rest().refused("401 unauthorized", "POST", "/results", win);
  await server.rest().refused("404 not_found", "GET", "/results/nonsense");
});

test("a guest's points join the board when the guest registers", async (t) => {
  await clearOfMidnight();
  const server = await startServer(t);
  const win = await winOver(server, "easy");
  const guest = await server.guest();
  await submit(guest.rest, win);
  assertFields(await guest.rest.get("/me"), { points: 10, rank: null });
  assert.deepEqual((await guest.rest.get("/leaderboard")).entries, []);

  await guest.rest.post("/accounts", { name: "ana", password: PASSWORD });

  for (const period of ["all", "month", "week"]) {
    const { entries } = await server.rest().get(`/leaderboard?period=${period}`);
    assertFields(entries[0], { rank: 1, name: "ana", points: 10 });
  }
});
