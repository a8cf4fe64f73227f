import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { startServer } from "../support/server.js";

async function anaChallengesBen(t, terms, flags) {
  const server = await startServer(t, flags);
  const [ana, ben] = [await server.account("ana"), await server.account("ben")];

  const { game } = await ana.ok("challenge", { name: "BEN", ...terms });
  return { server, ana, ben, game };
}

test("a challenge reaches its player, and only they can take it", async (t) => {
  const terms = { rule: "renju", rated: true };
  const { server, ana, ben, game } = await anaChallengesBen(t, { ...terms, color: "white" });
  const chen = await server.account("chen");

  assertFields(await ben.next("challenge"), { game, from: "ana", color: "black", ...terms });
  assertFields(await ana.next("state"), { status: "waiting", invited: "ben" });
  await chen.refused("game_full", "join", { game });
  await chen.refused("not_a_player", "decline", { game, what: "challenge" });

  await ben.ok("join", { game });
  await ben.next("challenge_ended", { game });
  await ana.next("started", { game });
  assertFields(await ana.next("state"), {
    status: "playing",
    black: "ben",
    white: "ana",
    invited: null,
  });
});

test("a challenge waits for a player who is away, even across a restart", async (t) => {
  const { server, ben, game } = await anaChallengesBen(t);

  await server.restart();
  const back = await server.player(ben.token);

  await back.next("challenge", { game, from: "ana" });
  assert.deepEqual(back.games, []);
});

test("a challenge can be declined", async (t) => {
  const { ana, ben, game } = await anaChallengesBen(t);

  await ben.ok("decline", { game, what: "challenge" });
  await ben.ok("decline", { game, what: "challenge" });

  await ana.next("ended", { game, reason: "aborted" });
  await ben.next("challenge_ended", { game });
  await ben.refused("game_over", "join", { game });
  assert.deepEqual((await ana.rest.get("/players/ana/games")).games, []);
});

test("a challenge can be withdrawn", async (t) => {
  const { ana, ben, game } = await anaChallengesBen(t);

  await ana.ok("abort", { game });

  await ben.next("challenge_ended", { game });
  await ben.refused("game_over", "join", { game });
});

test("unanswered challenges and invitations expire", async (t) => {
  const { server, ana, ben, game } = await anaChallengesBen(t, {}, { "invitation-life-s": 1 });
  const invitation = await ana.ok("create");

  await ben.next("challenge_ended", { game });
  await ana.next("ended", { game: invitation.game, reason: "aborted" });

  await ben.refused("game_over", "join", { game: invitation.game });
  assertFields(await server.player(ana.token), { games: [] });
});

test("a challenge needs someone else who exists", async (t) => {
  const server = await startServer(t);
  const ana = await server.account("ana");

  await ana.refused("not_allowed", "challenge", { name: "Ana" });
  for (const name of ["nobody", "", "Computer~easy", "a%"]) {
    await ana.refused("no_such_player", "challenge", { name });
  }
});
