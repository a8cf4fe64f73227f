import assert from "node:assert/strict";
import { test } from "node:test";

import { Club } from "../support/club.js";
import { assertFields } from "../support/fields.js";
import { loseUnsyncedWrites, Machine } from "../support/machine.js";
import { startServer } from "../support/server.js";
import { seatAccounts } from "../support/table.js";

const KILLS = Number(process.env.SEBARIS_TEST_KILLS ?? 100);
const POWER_CUTS = Math.ceil(KILLS / 5);
const UNLIMITED = { "no-rate-limits": true };

/** From 1 to 41, in a scattered order, so that rounds end at every stage of a game and a commit. */
const lengthOf = (round) => 1 + ((round * 17) % 41);

test(`${KILLS} rounds of kill -9 under load lose no move or point, and pay none twice`, async (t) => {
  const server = await startServer(t, UNLIMITED);
  const club = await Club.open(server);

  for (let round = 0; round < KILLS; round++) {
    await club.play(lengthOf(round));
    await Promise.all([club.pause(), server.kill()]);
    await club.comeBack();
  }

  await club.finish();
});

// After kill -9 the system still writes out what was never synced, so only this shows that syncs
// come before answers. Every other round keeps the torn write, which a power cut may do as well.
test(`${POWER_CUTS} power cuts in the middle of a commit lose nothing either`, async (t) => {
  const machine = new Machine({ keeps_synced_copies: 1 });
  const server = await machine.startServer(t, UNLIMITED);
  const club = await Club.open(server);

  for (let round = 0; round < POWER_CUTS; round++) {
    await club.play(lengthOf(round));
    machine.set({ calls_to_kill: lengthOf(round + 1) });
    await club.playUntilCutOff();
    await server.kill();

    machine.set({ calls_to_kill: 0 });
    if (round % 2 === 0) loseUnsyncedWrites(server.database);
    await club.comeBack();
  }

  await club.finish();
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
