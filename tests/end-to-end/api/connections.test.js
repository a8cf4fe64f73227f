import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { assertBetween, assertFields } from "../support/fields.js";
import { eventually, sleep } from "../support/patience.js";
import { startServer } from "../support/server.js";
import { seat, seatGuests } from "../support/table.js";

const numbered = (socket) => socket.messages.filter(({ seq }) => seq);

describe("connections", { concurrency: true }, () => {
  test("a player who comes back gets just the events missed", async (t) => {
    const server = await startServer(t);
    const table = await seatGuests(server);
    const { game, black, white } = table;
    const { seq: since } = await table.play("h8 i9");

    white.drop();
    await table.play("h9");
    await black.ok("offer", { game, what: "draw" });
    await black.ok("resign", { game });
    await black.next("ended");
    const back = await server.player(white.token);
    await back.ok("watch", { game, since });

    await back.next("ended");
    assert.deepEqual(
      numbered(back),
      numbered(black).filter(({ seq }) => seq > since),
    );
  });

  test("a since that is current gets nothing, and one that cannot be served a state", async (t) => {
    const server = await startServer(t);
    const table = await seatGuests(server);
    const { game } = table;
    const { seq } = await table.play("h8 i9");
    const [current, ahead] = [await server.connect(), await server.connect()];

    await current.ok("watch", { game, since: seq });
    await ahead.ok("watch", { game, since: seq + 100 });
    await table.play("h9");

    assert.deepEqual([await current.next("moved")], numbered(current));
    assertFields(await ahead.next("state"), { seq, moves: ["h8", "i9"] });
    await ahead.next("moved", { seq: seq + 1 });
  });

  test("spectators who arrive during play miss nothing and hear nothing twice", async (t) => {
    const server = await startServer(t, { "no-rate-limits": true });
    const table = await seatGuests(server);
    const { game } = table;
    const moves = "a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1".split(" ");
    const spectators = await Promise.all(moves.map(() => server.connect()));

    for (const [ply, at] of moves.entries()) {
      await Promise.all([table.play(at), spectators[ply].ok("watch", { game })]);
    }
    await table.black.ok("resign", { game });

    for (const spectator of spectators) {
      await spectator.next("ended");
      const [first, ...later] = numbered(spectator);
      assert.deepEqual(
        later.map(({ seq }) => seq),
        later.map((_, index) => first.seq + index + 1),
      );
      assert.deepEqual([...first.moves, ...later.flatMap(({ at }) => at ?? [])], moves);
    }
  });

  test("a move whose answer was lost can be sent again", async (t) => {
    const server = await startServer(t);
    const via = await server.relay();
    const table = await seat(await server.guest({ via }), await server.guest());
    const move = { game: table.game, ply: 0, at: "h8" };

    via.loseAnswers();
    const unanswered = assert.rejects(table.black.send("move", move), /closed/);
    await table.white.next("moved");
    await table.play("i9");
    via.cut();
    await unanswered;

    const back = await server.player(table.black.token, { via });
    await back.ok("move", move);
    assertFields(await table.state(), { moves: ["h8", "i9"], turn: "black" });
  });

  test("a second device follows along, and can take over", async (t) => {
    const server = await startServer(t);
    const phone = await server.guest();
    const laptop = await server.player(phone.token);
    const table = await seat(phone, await server.guest());
    const { game, white } = table;

    await laptop.next("started", { game });
    await laptop.next("state", { game, status: "playing" });
    await table.play("h8 i9");
    await laptop.next("moved", { at: "i9" });

    await phone.close();
    await table.play("h9", laptop);
    await white.next("moved", { at: "h9" });
    assert.deepEqual(white.heard("presence", { online: false }), []);
  });

  test("the opponent sees who is away, and cannot claim before the wait is over", async (t) => {
    const server = await startServer(t, { "claim-wait-s": 600 });
    const table = await seatGuests(server);
    const { game, black, white } = table;
    await table.play("h8 i9");
    await white.refused("too_early_to_claim", "claim", { game });

    black.drop();

    const away = await white.next("presence", { online: false });
    assertFields(away, { game, color: "black" });
    // One node dates the leaving and another counts from it. Their game times differ by up to 2 s.
    const skewMs = server.nodes.length > 1 ? 2_000 : 0;
    assertBetween(away.claim_in_ms, 300_000, 600_000 + skewMs, "the wait");
    await white.refused("too_early_to_claim", "claim", { game });

    const spectator = await server.connect();
    await spectator.ok("watch", { game });
    await spectator.next("presence", { color: "black", online: false });

    white.forget();
    await server.player(black.token);
    await white.next("presence", { color: "black", online: true, claim_in_ms: null });
  });

  test("presence follows the player when Swap2 changes the colours", async (t) => {
    const table = await seatGuests(await startServer(t), { opening: "swap2" });
    const { game, black: opener, white: chooser } = table;
    await table.play("h8 i9 j10", opener);
    opener.drop();
    await chooser.next("presence", { color: "black", online: false });

    await chooser.ok("choose", { game, choice: "black" });

    await chooser.next("presence", { color: "white", online: false });
    await chooser.next("presence", { color: "black", online: true });
  });

  test("after the stated wait the game can be claimed, unless the player is back", async (t) => {
    const server = await startServer(t, { "claim-wait-s": 1 });
    const table = await seatGuests(server);
    const { game, black, white } = table;
    const waitOut = async () =>
      sleep((await white.next("presence", { online: false })).claim_in_ms + 100);
    await table.play("h8 i9");

    black.drop();
    await waitOut();
    white.forget();
    const back = await server.player(black.token);
    await white.next("presence", { online: true });
    await white.refused("too_early_to_claim", "claim", { game });

    back.drop();
    await waitOut();
    await white.ok("claim", { game });
    assertFields(await white.next("ended"), { winner: "white", reason: "abandoned" });
  });

  test("a player who does not come back after a crash can be claimed against", async (t) => {
    const server = await startServer(t, { "claim-wait-s": 1, "return-grace-s": 1 });
    const table = await seatGuests(server);
    const { game } = table;
    await table.play("h8 i9");

    await server.kill();
    await server.start();
    const white = await server.player(table.white.token);
    await white.ok("watch", { game });

    const away = await white.next("presence", { color: "black", online: false });
    await sleep(away.claim_in_ms + 100);
    await white.ok("claim", { game });
  });

  test("heartbeats find a dead socket within 30 seconds, and spare a quiet one", async (t) => {
    const server = await startServer(t);
    const quiet = await server.guest();
    const via = await server.relay();
    const { white } = await seat(await server.guest({ via }), await server.guest());
    let longestStall = 0;

    via.silence();
    const began = performance.now();
    await eventually("Black to be away", async () => {
      const asked = performance.now();
      await sleep(500);
      await white.ok("ping");
      longestStall = Math.max(longestStall, performance.now() - asked - 500);
      return white.heard("presence", { color: "black", online: false }).length > 0;
    });

    assertBetween(performance.now() - began, 0, 30_000 + 2 * longestStall, "the time to notice");
    await quiet.ok("ping");
  });
});
