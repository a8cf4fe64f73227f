import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { startServer } from "../support/server.js";
import { BLACK_WINS, seat, seatAccounts, seatGuests } from "../support/table.js";

test("two guests finish a match, and all who follow it hear the same", async (t) => {
  const server = await startServer(t);
  const table = await seatGuests(server);
  const { game, black, white } = table;
  const spectator = await server.connect();
  await spectator.ok("watch", { game });

  await table.play(BLACK_WINS);

  const ended = await table.ended();
  assertFields(ended, { winner: "black", reason: "five", clocks: null, award: null });
  assert.deepEqual([...ended.line].sort(), ["d8", "e8", "f8", "g8", "h8"]);
  assert.deepEqual(await spectator.next("ended"), ended);
  assert.deepEqual(spectator.heard("moved"), black.heard("moved"));
  assertFields(await table.state(), {
    status: "ended",
    seq: ended.seq,
    black: black.name,
    white: white.name,
    moves: BLACK_WINS.split(" "),
    result: { winner: "black", reason: "five", line: ended.line },
  });
});

test("changes are numbered from 1 with no gaps, and come after their answer", async (t) => {
  const server = await startServer(t);
  const table = await seatGuests(server);
  const { game, black } = table;

  await table.play("h8 i9");
  await black.ok("offer", { game, what: "draw" });
  const answer = await black.ok("resign", { game });
  const ended = await table.ended();

  const numbers = black.messages.filter(({ seq }) => seq).map(({ seq }) => seq);
  assert.deepEqual(numbers, [1, 2, 3, 4, 5, 6]);
  assert.ok(black.messages.indexOf(answer) < black.messages.indexOf(ended));
});

test("an invitation has default terms, and is in no public list while it waits", async (t) => {
  const server = await startServer(t);
  const ana = await server.account("ana");

  const { game } = await ana.ok("create", { color: "white", rule: null, clock: null });

  assertFields(await ana.next("state"), {
    game,
    status: "waiting",
    rule: "freestyle",
    opening: "free",
    clock: null,
    rated: false,
    black: null,
    white: "ana",
  });
  assert.ok(game.length >= 12, "the id is long enough not to be guessed");
  assert.deepEqual((await ana.rest.get("/players/ana/games")).games, []);
  assert.deepEqual(await ana.rest.get("/lobby"), { seeks: [], games: [] });
  await ana.refused("not_started", "move", { game, ply: 0, at: "h8" });
});

test("an illegal move is refused with its cause, and changes nothing", async (t) => {
  const server = await startServer(t);
  const table = await seatGuests(server);
  const { game, black, white } = table;
  const stranger = await server.guest();
  const { seq } = await table.play("h8");

  await black.refused("not_your_turn", "move", { game, ply: 1, at: "a1" });
  await white.refused("occupied", "move", { game, ply: 1, at: "h8" });
  await white.refused("stale_ply", "move", { game, ply: 0, at: "a1" });
  await white.refused("stale_ply", "move", { game, ply: 2, at: "a1" });
  await white.refused("pass_not_allowed", "move", { game, ply: 1, at: "pass" });
  await white.refused("choice_not_allowed", "choose", { game, choice: "black" });
  await white.refused("no_such_game", "move", { game: "nonsense", ply: 1, at: "a1" });
  for (const at of ["p16", "p1", "a16", "v22", "z99", "a0"]) {
    await white.refused("off_board", "move", { game, ply: 1, at });
  }
  for (const at of ["", "8h", "h8i9", "centre"]) {
    await white.refused("bad_message", "move", { game, ply: 1, at });
  }
  await stranger.refused("not_a_player", "move", { game, ply: 1, at: "a1" });
  for (const type of ["resign", "abort", "claim"]) {
    await stranger.refused("not_a_player", type, { game });
  }

  assertFields(await table.state(), { seq, moves: ["h8"], status: "playing" });
  await white.ok("move", { game, ply: 1, at: " O15 " });
  await black.next("moved", { at: "o15" });
});

test("a repeated command is ok, and changes nothing", async (t) => {
  const server = await startServer(t);
  const table = await seatGuests(server);
  const { game, black, white } = table;
  await table.play("h8 i9");
  await white.ok("resign", { game });
  const before = await table.state();

  await white.ok("join", { game });
  await black.ok("move", { game, ply: 0, at: "h8" });
  await white.ok("resign", { game });

  await black.refused("game_over", "resign", { game });
  await black.refused("game_over", "move", { game, ply: 2, at: "a1" });
  assert.deepEqual(await table.state(), before);
  assertFields(before.result, { winner: "black", reason: "resign", line: [] });
});

test("a key makes one game, for each player, even across a restart", async (t) => {
  const server = await startServer(t);
  const [first, second] = [await server.guest(), await server.guest()];
  const twin = await server.player(first.token);

  const [{ game }, raced] = await Promise.all(
    [first, twin].map((each) => each.ok("create", { key: "k" })),
  );
  const others = await second.ok("create", { key: "k" });
  await server.restart();
  const back = await server.player(first.token);

  assert.equal(raced.game, game);
  assert.notEqual(others.game, game);
  assertFields(await back.ok("create", { key: "k" }), { game });
  assert.deepEqual(back.games, [game]);
  await back.refused("bad_message", "create", { key: "k".repeat(65) });
});

test("of several who race for one seat, exactly one gets it", async (t) => {
  const server = await startServer(t);
  const host = await server.guest();
  const racers = await Promise.all(Array.from({ length: 8 }, () => server.guest()));
  const { game } = await host.ok("create", { color: "black" });

  const answers = await Promise.all(racers.map((racer) => racer.send("join", { game })));

  const seated = racers.filter((_, index) => answers[index].type === "ok");
  assert.equal(seated.length, 1);
  assert.equal(answers.filter(({ code }) => code === "game_full").length, 7);
  assertFields(await host.next("state", { status: "playing" }), { white: seated[0].name });
});

test("of two devices that move at once, one does", async (t) => {
  const server = await startServer(t);
  const table = await seatGuests(server);
  const { game, black } = table;
  const twin = await server.player(black.token);

  const answers = await Promise.all([
    black.send("move", { game, ply: 0, at: "a1" }),
    twin.send("move", { game, ply: 0, at: "o15" }),
  ]);

  assert.deepEqual(answers.map(({ type }) => type).sort(), ["error", "ok"]);
  assert.deepEqual((await table.state()).moves, [answers[0].type === "ok" ? "a1" : "o15"]);
});

test("a socket's commands run in the order sent", async (t) => {
  const server = await startServer(t);
  const table = await seatGuests(server);
  const { game, black } = table;
  const socket = await server.connect();

  const answers = await Promise.all([
    socket.ok("hello", { token: black.token }),
    socket.ok("move", { game, ply: 0, at: "h8" }),
    socket.ok("resign", { game }),
    socket.ok("ping"),
  ]);

  assert.deepEqual(socket.heard("ok"), answers);
  assertFields(await table.state(), { moves: ["h8"], status: "ended" });
});

test("a game can be aborted only until both sides have moved", async (t) => {
  const server = await startServer(t);
  const early = await seatGuests(server);
  const late = await seat(early.black, early.white);

  assert.notEqual((await early.play("h8")).abort_in_ms, null);
  await early.white.ok("abort", { game: early.game });
  assertFields(await early.ended(), { winner: null, reason: "aborted" });

  assert.equal((await late.play("h8 i9")).abort_in_ms, null);
  await late.black.refused("too_late_to_abort", "abort", { game: late.game });
});

test("a spectator who unwatches hears no more", async (t) => {
  const server = await startServer(t);
  const table = await seatGuests(server);
  const { game } = table;
  const spectator = await server.connect();
  await spectator.refused("no_such_game", "watch", { game: "nonsense" });
  await spectator.ok("watch", { game });

  await spectator.ok("unwatch", { game });
  await table.play("h8 i9");
  await spectator.ok("watch", { game });

  await spectator.next("state", { moves: ["h8", "i9"] });
  assert.deepEqual(spectator.heard("moved"), []);
});

test("a player's games come in pages, newest first", async (t) => {
  const server = await startServer(t, { "no-rate-limits": true });
  const { game, black: ana, white: ben } = await seatAccounts(server);
  const played = [game];
  while (played.length < 5) played.unshift((await seat(ben, ana)).game);
  const idsOf = ({ games }) => games.map((state) => state.game);
  const after = ({ next }) => `/players/ana/games?limit=2&cursor=${encodeURIComponent(next)}`;

  const first = await ana.rest.get("/players/ana/games?limit=2");
  await seat(ana, ben);
  const second = await ana.rest.get(after(first));
  const third = await ana.rest.get(after(second));

  assert.deepEqual([first, second, third].flatMap(idsOf), played);
  assert.equal(third.next, null);
  await ana.rest.refused("400 bad_request", "GET", "/players/ana/games?cursor=nonsense");
  await ana.rest.refused("404 no_such_player", "GET", "/players/nobody/games");
  await ana.rest.refused("404 no_such_game", "GET", "/games/nonsense");
});
