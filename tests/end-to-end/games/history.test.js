// What a profile reads of a player's past, in each database's own SQL.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startServer } from "../support/server.js";
import { seat } from "../support/table.js";

test("one rated game is found by each filter, in the score, the history and on the board", async (t) => {
  const server = await startServer(t);
  const [ana, ben] = [await server.account("ana"), await server.account("ben")];
  const table = await seat(ana, ben, { rule: "renju", rated: true });
  await table.play("h8 h9");
  await ben.ok("resign", { game: table.game });

  const get = (route) => ana.rest.get(route);
  const count = async (query) => (await get(`/players/ana/games?${query}`)).games.length;
  for (const query of ["", "rule=renju", "rated=true", "result=win", "opponent=ben"]) {
    assert.equal(await count(query), 1, query);
  }
  for (const query of ["rule=standard", "rated=false", "result=draw", "opponent=Bot~Tupai"]) {
    assert.equal(await count(query), 0, query);
  }
  assert.deepEqual(await get("/players/ben/versus/ana"), { wins: 0, losses: 1, draws: 0 });

  const { ratings } = await get("/players/ana/ratings?rule=renju");
  const { entries } = await get("/leaderboard?board=rating&rule=renju&provisional=true");
  assert.deepEqual(
    entries.map(({ rank, name, provisional }) => [rank, name, provisional]),
    [
      [1, "ana", true],
      [2, "ben", true],
    ],
  );
  assert.deepEqual(
    ratings.map(({ rating }) => rating),
    [entries[0].rating],
  );
});
