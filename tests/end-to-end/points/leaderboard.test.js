import assert from "node:assert/strict";
import { test } from "node:test";

import { submit, winOver } from "../support/computer.js";
import { assertFields } from "../support/fields.js";
import { clearOfMidnight } from "../support/patience.js";
import { startServer } from "../support/server.js";

const FULL_BOARD = ["1 eli 20", "2 dara 10", "2 ana 10", "2 chen 10", "2 ben 10"];

const rowsOf = ({ entries }) =>
  entries.map(({ rank, name, points }) => `${rank} ${name} ${points}`);

/** Wins arrive in an order that is neither that of the names nor that of registration. */
async function serverWithBoard(t) {
  const server = await startServer(t);
  const players = {};
  for (const name of ["ana", "ben", "chen", "dara", "eli", "idle"]) {
    players[name] = await server.register(name);
  }

  let seed = 0;
  const win = async (name) => {
    const verdict = await submit(
      players[name].rest,
      await winOver(server, "easy", { seed: ++seed }),
    );
    assert.equal(verdict.status, "accepted");
  };
  for (const name of ["dara", "eli", "ana", "chen", "ben", "eli"]) await win(name);

  const page = (query = "") => server.rest().get(`/leaderboard?${query}`);
  return { server, players, win, page };
}

test("equal points share a rank, and whoever got there first is listed first", async (t) => {
  const { server, players, win, page } = await serverWithBoard(t);
  assert.deepEqual(rowsOf(await page()), FULL_BOARD);

  await win("ben");
  await server.restart();

  const board = await page();
  assert.deepEqual(rowsOf(board), ["1 eli 20", "1 ben 20", "3 dara 10", "3 ana 10", "3 chen 10"]);
  for (const { rating, provisional, ...standing } of board.entries) {
    assert.deepEqual([rating, provisional], [null, null]);
    assertFields(await players[standing.name].rest.get("/me"), standing);
  }
  assertFields(await players.idle.rest.get("/me"), { rank: null });
});

test("pages of any size cover the board once, with its ranks", async (t) => {
  const { page } = await serverWithBoard(t);

  for (const limit of [1, 2, 5, 100]) {
    const pages = [await page(`limit=${limit}`)];
    while (pages.at(-1).next) {
      pages.push(await page(`limit=${limit}&cursor=${encodeURIComponent(pages.at(-1).next)}`));
    }

    assert.deepEqual(pages.flatMap(rowsOf), FULL_BOARD);
    assert.equal(pages.length, Math.ceil(FULL_BOARD.length / limit));
  }
});

test("a page can be centred on a player, and go on from there", async (t) => {
  const { server, page } = await serverWithBoard(t);

  const middle = await page("around=ANA&limit=3");

  assert.deepEqual(rowsOf(middle), FULL_BOARD.slice(1, 4));
  assert.deepEqual(
    rowsOf(await page(`cursor=${encodeURIComponent(middle.next)}`)),
    FULL_BOARD.slice(4),
  );
  assert.deepEqual(rowsOf(await page("around=eli&limit=3")), FULL_BOARD.slice(0, 3));
  assert.equal(rowsOf(await page("around=ben&limit=3")).at(-1), FULL_BOARD.at(-1));
  assert.deepEqual(await page("around=idle"), { entries: [], next: null });
  await server.rest().refused("404 no_such_player", "GET", "/leaderboard?around=nobody");
});

test("today's wins are on this month's and this week's boards", async (t) => {
  await clearOfMidnight();
  const { page } = await serverWithBoard(t);

  const boards = [await page("period=month"), await page("period=week")];

  assert.deepEqual(boards.map(rowsOf), [FULL_BOARD, FULL_BOARD]);
});

test("a bot keeps its points, but leaves every board", async (t) => {
  const { players, win, page } = await serverWithBoard(t);

  await players.eli.rest.post("/me/bot");
  await win("eli");

  assertFields(await players.eli.rest.get("/me"), { bot: true, points: 30, rank: null });
  assert.deepEqual(rowsOf(await page()), ["1 dara 10", "1 ana 10", "1 chen 10", "1 ben 10"]);
  assert.ok((await page("period=week")).entries.every(({ name }) => name !== "eli"));
});

test("a bad parameter is named, and an empty one takes its default", async (t) => {
  const rest = (await startServer(t)).rest();
  const bad = [
    "limit=0",
    "limit=101",
    "limit=-1",
    "limit=1x",
    `limit=${"9".repeat(30)}`,
    "period=year",
    "board=fame",
    "rule=go&board=rating",
    "cursor=nonsense",
  ];

  for (const query of bad) {
    const { detail } = await rest.refused("400 bad_request", "GET", `/leaderboard?${query}`);
    assert.match(detail, new RegExp(query.split("=")[0]));
  }
  assert.deepEqual(await rest.get("/leaderboard?limit=&cursor=&around="), {
    entries: [],
    next: null,
  });
});
