import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { colorAt } from "./support/computer.js";
import { assertFields } from "./support/fields.js";
import { inTime } from "./support/patience.js";
import { startServer } from "./support/server.js";
import { seatAccounts, seatGuests } from "./support/table.js";

const TABLES = 6;
const CRASHES = 5;
const MOVES_BETWEEN_CRASHES = 12;

/** Row after row, in an order that gives nobody a five. */
const POINTS = Array.from({ length: 15 }, (_, row) =>
  [...(row % 4 < 2 ? "abcdefghijklmn" : "badcfehgjilknm")].map((column) => column + (row + 1)),
).flat();

/** Moves as fast as the server answers, until it is gone. `table.acknowledged` counts the moves. */
async function playUntilCrash(table, onMove) {
  const { game } = table;

  while (table.acknowledged < POINTS.length) {
    const ply = table.acknowledged;
    try {
      await table[colorAt(ply)].ok("move", { game, ply, at: POINTS[ply] });
    } catch (error) {
      if (error.message.startsWith("closed")) return;
      throw error;
    }
    table.acknowledged++;
    onMove();
  }
}

async function crashDuringPlay(server, tables) {
  let moves = 0;
  let playing;
  const enoughMoves = new Promise((resolve, reject) => {
    const onMove = () => ++moves === TABLES * MOVES_BETWEEN_CRASHES && resolve();
    playing = Promise.all(tables.map((table) => playUntilCrash(table, onMove)));
    playing.catch(reject);
  });

  await inTime(enoughMoves, "the games to move on");
  await server.kill();
  await playing;
}

test("after kill -9 in mid-play every game goes on, with every move that anyone saw", async (t) => {
  const server = await startServer(t, { "no-rate-limits": true });
  const tables = await Promise.all(Array.from({ length: TABLES }, () => seatGuests(server)));
  tables.forEach((table) => (table.acknowledged = 0));

  for (let crash = 0; crash < CRASHES; crash++) {
    await crashDuringPlay(server, tables);
    await server.start();

    for (const table of tables) {
      const { moves, status, seq } = await table.state();
      const seen = [table.black, table.white].flatMap((player) => player.heard("moved"));

      assert.deepEqual(moves, POINTS.slice(0, moves.length));
      assert.ok([0, 1].includes(moves.length - table.acknowledged), "a move is lost or invented");
      assert.ok(
        seen.every((moved) => moved.seq <= seq),
        "a move was sent before it was stored",
      );
      assert.equal(status, "playing");

      table.black = await server.player(table.black.token);
      table.white = await server.player(table.white.token);
      assert.deepEqual(table.black.games, [table.game]);
      await table.black.ok("watch", { game: table.game, since: seq });
    }
  }

  await server.stop();
  assert.equal(
    String(execFileSync("sqlite3", [server.database, "PRAGMA integrity_check"])),
    "ok\n",
  );
});

test("invitations, offers, results and past events survive kill -9", async (t) => {
  const server = await startServer(t);
  const table = await seatAccounts(server, { rated: true });
  const { game, black } = table;
  const invitation = await black.ok("create");
  const { seq: since } = await table.play("h8");
  const missed = await table.play("i9");
  await black.ok("offer", { game, what: "draw" });
  const before = await table.state();

  await server.kill();
  await server.start();
  const ben = await server.player(table.white.token);

  assert.deepEqual(await table.state(), before);
  await ben.ok("watch", { game, since });
  assert.deepEqual(await ben.next("moved"), missed);
  await ben.ok("join", { game: invitation.game });
  await ben.ok("accept", { game, what: "draw" });

  await server.kill();
  await server.start();

  assertFields((await table.state()).result, { reason: "agreed" });
  assertFields((await ben.rest.get("/me")).ratings[0], { games: 1 });
});
