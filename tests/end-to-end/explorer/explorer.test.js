// Search by position, in each database's own SQL and across crashes.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { logIn, makeClass, withRole } from "../support/classroom.js";
import { change } from "../support/database.js";
import { eventually } from "../support/patience.js";
import { outputOf, temporaryFolder } from "../support/programs.js";
import { startServer } from "../support/server.js";
import { seat } from "../support/table.js";

async function finishGame(black, white, moves, loser = white) {
  const table = await seat(black, white, { rule: "renju" });
  await table.play(moves);
  await loser.ok("resign", { game: table.game });
  return table.game;
}

const explore = (server, moves = "") => server.rest().get(`/explorer?rule=renju&moves=${moves}`);

function untilIndexed(server, games) {
  return eventually(`${games} games to count`, async () => (await explore(server)).games >= games);
}

test("the answers are those of `sebaris search`, also once an upgrade has indexed all anew", async (t) => {
  const server = await startServer(t);
  const [ana, ben] = [await server.guest(), await server.guest()];
  const lines = ["h8 h9 j9 i9 j10", "j9 i9 h8 h9 j7", "h8 g8 g6 g7 pass", "h8 i9 j10"];
  const games = [];
  for (let count = 0; count < 24; count++) {
    games.push(await finishGame(ana, ben, lines[count % 4], count % 3 === 0 ? ana : ben));
  }

  const file = path.join(temporaryFolder(), "games.sgf");
  const record = async (game) => (await ana.rest.request("GET", `/games/${game}/record`)).text;
  writeFileSync(file, (await Promise.all(games.map(record))).join("\n"));

  async function compare() {
    await untilIndexed(server, games.length);
    for (const moves of ["h8", "h8h7", "h8h7f7g7", "h8i9j10", "a1"]) {
      const found = JSON.parse(await outputOf("sebaris", ["search", file, moves]));
      assert.deepEqual(await explore(server, moves), found, moves);
    }

    const first = await server.rest().get("/explorer/games");
    const second = await server.rest().get(`/explorer/games?cursor=${first.next}`);
    const listed = [...first.games, ...second.games].map(({ game }) => game);
    assert.deepEqual([listed.reverse(), second.next], [games, null]);
  }
  await compare();

  // As the migration leaves it. Every node then begins on the same games, and is cut off.
  await server.stop();
  change(
    server.database,
    "DELETE FROM position_visits; DELETE FROM position_replies; UPDATE games SET explored = 0",
  );
  await server.start();
  await server.kill();
  await server.start();
  await compare();
});

test("a pupil's game counts only once the pupil is released", async (t) => {
  const server = await startServer(t);
  const { token } = await withRole(server, "cikgu", "teacher");
  const teacher = await server.player(token);
  const { path: club, pupils } = await makeClass(teacher, "Aina");

  await finishGame(teacher, await logIn(server, pupils[0]), "h8 h9");
  await finishGame(teacher, await server.guest(), "h8 i9");
  await untilIndexed(server, 1);
  assert.deepEqual((await explore(server, "h8")).replies, [
    { at: "i9", games: 1, black: 1, white: 0, draws: 0 },
  ]);

  await teacher.rest.post(`${club}/pupils/${pupils[0].name}/release`);
  await untilIndexed(server, 2);
  assert.equal((await explore(server, "h8h9")).games, 1);
});
