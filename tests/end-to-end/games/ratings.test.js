import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { startServer } from "../support/server.js";
import { BLACK_WINS, seat, seatAccounts } from "../support/table.js";

const ratingsOf = async (player) => (await player.rest.get("/me")).ratings;

async function beat(winner, loser) {
  const table = await seat(winner, loser, { rated: true });
  await table.play(BLACK_WINS);
}

test("a rated win moves both ratings by Glicko-2, in its rule only", async (t) => {
  const server = await startServer(t);
  const table = await seatAccounts(server, { rated: true, rule: "standard" });
  const rating = { rule: "standard", deviation: 290, provisional: true, games: 1 };

  await table.play(BLACK_WINS);

  const { ratings } = await table.ended();
  assert.deepEqual(ratings, {
    black: { rating: 1500, provisional: true, change: 162 },
    white: { rating: 1500, provisional: true, change: -162 },
  });
  assertFields(await table.black.rest.get("/me"), {
    points: 0,
    ratings: [{ ...rating, rating: 1662 }],
  });
  assert.deepEqual(await ratingsOf(table.white), [{ ...rating, rating: 1338 }]);

  const inFreestyle = await seat(table.black, table.white, { rated: true });
  assertFields((await inFreestyle.state()).ratings.black, { rating: 1500 });

  await server.restart();
  assertFields(await table.state(), { ratings });
});

test("a draw between equals only makes their ratings surer", async (t) => {
  const table = await seatAccounts(await startServer(t), { rated: true });
  await table.play("a1 b1 c1 d1 e1 f1 g1 h1 i1");

  await table.black.ok("offer", { game: table.game, what: "draw" });
  await table.white.ok("accept", { game: table.game, what: "draw" });

  assertFields((await ratingsOf(table.black))[0], { rating: 1500, deviation: 290, games: 1 });
});

test("casual games, and games that end before both have moved, change no rating", async (t) => {
  const casual = await seatAccounts(await startServer(t));
  const { black: ana, white: ben } = casual;
  await casual.play(BLACK_WINS);

  for (const ending of ["abort", "resign"]) {
    const table = await seat(ana, ben, { rated: true });
    await table.play("h8");
    await ben.ok(ending, { game: table.game });
  }

  assert.deepEqual([await ratingsOf(ana), await ratingsOf(ben)], [[], []]);
});

test("two games that end at once both count", async (t) => {
  const first = await seatAccounts(await startServer(t), { rated: true });
  const { black: ana, white: ben } = first;
  const second = await seat(ben, ana, { rated: true });
  await first.play("h8 i9");
  await second.play("h8 i9");

  await Promise.all([
    ana.ok("resign", { game: first.game }),
    ben.ok("resign", { game: second.game }),
  ]);

  const [{ rating, games }] = await ratingsOf(ana);
  const changes =
    (await first.ended()).ratings.black.change + (await second.ended()).ratings.white.change;
  assert.deepEqual([games, rating], [2, 1500 + changes]);
});

test("a guest cannot get into a rated game by any door", async (t) => {
  const server = await startServer(t);
  const [ana, guest] = [await server.account("ana"), await server.guest()];
  const { game } = await ana.ok("create", { rated: true });
  const { seek } = await ana.ok("seek", { rated: true });

  await guest.refused("account_required", "create", { rated: true });
  await guest.refused("account_required", "seek", { rated: true });
  await guest.refused("account_required", "challenge", { name: "ana", rated: true });
  await guest.refused("account_required", "join", { game });
  await guest.refused("account_required", "accept_seek", { seek });
  await ana.refused("account_required", "challenge", { name: guest.name, rated: true });
});

test("a person's rating joins the board once it is no longer provisional", async (t) => {
  const server = await startServer(t, { "no-rate-limits": true });
  const [ana, ben] = [await server.account("ana"), await server.account("ben")];
  const board = async (query = "") => {
    const { entries } = await server.rest().get(`/leaderboard?board=rating${query}`);
    return entries.map(({ rank, name, rating }) => [rank, name, rating]);
  };

  for (let round = 0; round === 0 || (await ratingsOf(ana))[0].provisional; round++) {
    assert.ok(round < 20, "the rating stays provisional");
    assert.deepEqual(await board(), []);
    await beat(ana, ben);
    await beat(ben, ana);
  }

  const [[{ rating: anas }], [{ rating: bens }]] = [await ratingsOf(ana), await ratingsOf(ben)];
  assert.deepEqual(await board(), [
    [1, "ben", bens],
    [2, "ana", anas],
  ]);
  assert.deepEqual(await board("&limit=1&around=ana"), [[2, "ana", anas]]);
  assert.deepEqual(await board("&rule=renju"), []);

  await ben.rest.post("/me/bot");
  assert.deepEqual(await board(), [[1, "ana", anas]]);
});
