import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { startServer } from "../support/server.js";
import { BLACK_WINS, seat, seatAccounts, seatGuests, Table } from "../support/table.js";

async function tableAfter(t, moves) {
  const table = await seatGuests(await startServer(t));
  await table.play(moves);
  return table;
}

test("a draw needs the opponent's consent", async (t) => {
  const table = await tableAfter(t, "h8 i9");
  const draw = { game: table.game, what: "draw" };
  await table.white.refused("no_such_offer", "accept", draw);

  await table.black.ok("offer", draw);
  const { offers, seq } = await table.white.next("state", (state) => state.offers.length > 0);

  assert.deepEqual(offers, [{ what: "draw", by: "black", seq }]);
  await table.black.refused("no_such_offer", "accept", draw);
  await table.white.ok("accept", { ...draw, offer_seq: seq });
  assertFields(await table.ended(), { winner: null, reason: "agreed" });
  await table.white.ok("accept", { ...draw, offer_seq: seq });
});

test("two offers of a draw that cross make a draw", async (t) => {
  const table = await tableAfter(t, "h8 i9");
  const draw = { game: table.game, what: "draw" };

  await Promise.all([table.black.ok("offer", draw), table.white.ok("offer", draw)]);

  assertFields(await table.ended(), { reason: "agreed" });
});

test("an offer lapses with the opponent's move, and a late answer does not meet a newer one", async (t) => {
  const table = await tableAfter(t, "h8 i9");
  const draw = { game: table.game, what: "draw" };
  await table.white.ok("offer", draw);
  const [old] = (await table.state()).offers;

  await table.play("a1");

  assertFields(await table.state(), { offers: [] });
  await table.black.refused("no_such_offer", "accept", draw);

  await table.white.ok("offer", draw);
  await table.black.refused("no_such_offer", "accept", { ...draw, offer_seq: old.seq });
  await table.black.refused("no_such_offer", "decline", { ...draw, offer_seq: old.seq });
  assertFields(await table.state(), { status: "playing" });
});

for (const what of ["draw", "takeback"]) {
  test(`offers of a ${what} cannot be spammed`, async (t) => {
    const table = await tableAfter(t, "h8 i9");
    const offer = { game: table.game, what };

    for (const at of ["a1", "c1", "e1", "g1", "i1"]) {
      await table.black.ok("offer", offer);
      const { seq } = await table.state();
      await table.black.ok("offer", offer);
      assertFields(await table.state(), { seq });

      await table.white.ok("decline", offer);
      await table.black.refused("rate_limited", "offer", offer);
      await table.play(at);
    }

    await table.black.refused("rate_limited", "offer", offer);
    await table.white.ok("offer", offer);
  });
}

test("a takeback returns to just before the asker's last move", async (t) => {
  const table = await tableAfter(t, "h8 i9 h9 i10 h10");
  const takeback = { game: table.game, what: "takeback" };

  await table.black.ok("offer", takeback);
  await table.white.ok("accept", takeback);
  assertFields(await table.black.next("state", { takebacks: 1 }), {
    moves: ["h8", "i9", "h9", "i10"],
    turn: "black",
    offers: [],
  });

  await table.black.ok("offer", takeback);
  await table.white.ok("accept", takeback);
  await table.white.ok("accept", takeback);
  assertFields(await table.state(), { moves: ["h8", "i9"], turn: "black", takebacks: 2 });
});

test("a move sent again after its takeback is stale", async (t) => {
  const table = await tableAfter(t, "h8 i9 h9");
  const { game, black, white } = table;
  await black.ok("offer", { game, what: "takeback" });
  await white.ok("accept", { game, what: "takeback" });

  await black.refused("stale_ply", "move", { game, ply: 2, at: "h9", takebacks: 0 });
  await black.ok("move", { game, ply: 2, at: "g7", takebacks: 1 });
});

test("an offer must make sense, and come from a player", async (t) => {
  const server = await startServer(t);
  const table = await seatGuests(server);
  const { game, black } = table;
  const stranger = await server.guest();

  await black.refused("not_allowed", "offer", { game, what: "takeback" });
  await black.refused("not_allowed", "offer", { game, what: "rematch" });
  await black.refused("bad_message", "offer", { game, what: "challenge" });
  await black.ok("offer", { game, what: "draw" });
  await stranger.refused("not_a_player", "accept", { game, what: "draw" });

  await table.play(BLACK_WINS);
  await black.refused("game_over", "offer", { game, what: "takeback" });
  await black.refused("game_over", "offer", { game, what: "draw" });
});

test("a rematch has the same terms, swapped colours and fresh clocks", async (t) => {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const terms = { rule: "standard", rated: true, clock: { initial_s: 600, increment_s: 5 } };
  const table = await seatAccounts(server, terms);
  const { game, black: ana, white: ben } = table;
  await table.play(BLACK_WINS);

  await ben.ok("offer", { game, what: "rematch" });
  const next = await ana.ok("accept", { game, what: "rematch" });

  for (const player of [ana, ben]) {
    await player.next("started", { game: next.game });
    await player.next("state", { game, rematch: next.game });
    assertFields(await player.next("state", { game: next.game }), {
      ...terms,
      status: "playing",
      black: "ben",
      white: "ana",
      moves: [],
      clocks: { black_ms: 600_000, white_ms: 600_000, running: null, grace_ms: 0 },
    });
  }
  assertFields(await ana.ok("accept", { game, what: "rematch" }), { game: next.game });
  await new Table(next.game, ben, ana).play("h8 i9");
});

test("two offers of a rematch that cross make one game", async (t) => {
  const table = await tableAfter(t, BLACK_WINS);
  const { game, black, white } = table;

  const answers = await Promise.all(
    [black, white].map((player) => player.ok("offer", { game, what: "rematch" })),
  );

  const { rematch } = await table.state();
  assert.deepEqual(
    answers.flatMap((answer) => answer.game ?? []),
    [rematch],
  );
  assert.equal((await black.rest.get(`/players/${black.name}/games`)).games.length, 2);
});

test("a declined rematch makes no game", async (t) => {
  const table = await tableAfter(t, BLACK_WINS);
  const rematch = { game: table.game, what: "rematch" };
  await table.black.ok("offer", rematch);

  await table.white.ok("decline", rematch);

  await table.white.refused("no_such_offer", "accept", rematch);
  assertFields(await table.state(), { offers: [], rematch: null });
});

test("a rematch is not forced on a player who has begun another game", async (t) => {
  const server = await startServer(t);
  const table = await seatGuests(server);
  const rematch = { game: table.game, what: "rematch" };
  await table.play(BLACK_WINS);
  await table.black.ok("offer", rematch);

  const other = await seat(table.black, await server.guest());
  await table.white.refused("not_allowed", "accept", rematch);

  await table.black.ok("abort", { game: other.game });
  assert.ok((await table.white.ok("accept", rematch)).game);
});

test("a long game's rematch arrives although shorter games ended meanwhile", async (t) => {
  const { game, black, white } = await tableAfter(t, "h8 i9");
  for (let count = 0; count < 5; count++) {
    await black.ok("abort", { game: (await black.ok("create")).game });
  }
  await white.ok("resign", { game });
  await black.ok("create");

  await white.ok("offer", { game, what: "rematch" });

  await black.next("state", { game, offers: [{ what: "rematch", by: "white", seq: 6 }] });
});
