import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { startServer } from "../support/server.js";
import { BLACK_WINS, seatAccounts } from "../support/table.js";

const BLITZ = { initial_s: 180, increment_s: 2 };

const seeksOf = async (server) => (await server.rest().get("/lobby")).seeks.map(({ seek }) => seek);

test("the lobby follows a seek into a game, and the game to its end", async (t) => {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const [ana, ben] = [await server.account("ana"), await server.account("ben")];
  const visitor = await server.connect();
  const terms = { rule: "renju", opening: "swap2", clock: BLITZ, rated: true };
  await visitor.ok("watch_lobby");
  assertFields(await visitor.next("lobby"), { seeks: [], games: [] });

  const { seek } = await ana.ok("seek", terms);
  const { seeks } = await visitor.next("lobby", (lobby) => lobby.seeks.length > 0);
  assert.deepEqual(seeks, [
    { seek, name: "ana", bot: false, rating: 1500, provisional: true, ...terms },
  ]);

  const { game } = await ben.ok("accept_seek", { seek });
  const playing = await visitor.next("lobby", ({ seeks, games }) => !seeks.length && games.length);
  const { black, white } = await ana.next("state", { game, status: "playing" });
  assertFields(playing.games[0], { game, black, white, ...terms });

  visitor.forget();
  await ana.ok("abort", { game });
  await visitor.next("lobby", { games: [] });
});

test("equal seeks are paired, and their owners' other seeks end", async (t) => {
  const server = await startServer(t);
  const [first, second] = [await server.guest(), await server.guest()];
  await first.ok("seek", { rule: "renju" });

  await first.ok("seek", { clock: BLITZ });
  await second.ok("seek", { clock: BLITZ, rule: "freestyle" });

  const { game } = await first.next("started");
  await second.next("started", { game });
  const state = await second.next("state", { game });
  assertFields(state, { status: "playing", rule: "freestyle", clock: BLITZ });
  assert.deepEqual([state.black, state.white].sort(), [first.name, second.name].sort());
  assert.deepEqual(await seeksOf(server), []);
});

test("seeks that differ in any term, or have one owner, are not paired", async (t) => {
  const server = await startServer(t);
  const [ana, ben] = [await server.account("ana"), await server.account("ben")];
  const twin = await server.player(ana.token);
  const chen = await server.guest();

  await ana.ok("seek");
  await twin.ok("seek");
  for (const terms of [
    { rule: "standard" },
    { opening: "swap2" },
    { clock: BLITZ },
    { rated: true },
  ]) {
    await ben.ok("seek", terms);
  }
  await chen.ok("seek");

  const { black, white } = await chen.next("state");
  assert.deepEqual([black, white].sort(), [chen.name, "ana"].sort());
  assert.equal((await seeksOf(server)).length, 4);
});

test("a crowd is paired off, each player once", async (t) => {
  const server = await startServer(t);
  const crowd = await Promise.all(Array.from({ length: 12 }, () => server.guest()));

  await Promise.all(crowd.map((player) => player.ok("seek")));
  await Promise.all(crowd.map((player) => player.next("started")));

  const { seeks, games } = await server.rest().get("/lobby");
  assert.deepEqual(seeks, []);
  assert.deepEqual(
    games.flatMap(({ black, white }) => [black, white]).sort(),
    crowd.map(({ name }) => name).sort(),
  );
});

test("distant ratings are paired only after a wait", async (t) => {
  const server = await startServer(t);
  const table = await seatAccounts(server, { rated: true });
  await table.play(BLACK_WINS);
  const { black: ana, white: ben } = table;
  const began = performance.now();

  await ana.ok("seek", { rated: true });
  await ben.ok("seek", { rated: true });
  await ana.next("started", ({ game }) => game !== table.game);

  // They are 324 apart, and the reach grows from 150 by 50 a second.
  assert.ok(performance.now() - began > 3000);
});

test("of several who accept one seek, exactly one gets the game", async (t) => {
  const server = await startServer(t);
  const owner = await server.guest();
  const racers = await Promise.all(Array.from({ length: 6 }, () => server.guest()));
  const { seek } = await owner.ok("seek");
  await owner.refused("not_allowed", "accept_seek", { seek });

  const answers = await Promise.all(racers.map((racer) => racer.send("accept_seek", { seek })));

  assert.equal(answers.filter(({ code }) => code === "no_such_seek").length, 5);
  const { game } = answers.find(({ type }) => type === "ok");
  assertFields(await server.player(owner.token), { games: [game] });
});

test("only its owner can cancel a seek: by id, by terms or with all the rest", async (t) => {
  const server = await startServer(t);
  const [owner, other] = [await server.guest(), await server.guest()];
  const seeks = [];
  for (const terms of [{}, { rule: "renju" }, { rule: "standard" }, { clock: BLITZ }]) {
    seeks.push((await owner.ok("seek", terms)).seek);
  }

  await other.send("cancel_seek", { seek: seeks[3] });
  await owner.ok("cancel_seek", { seek: seeks[0] });
  await owner.ok("cancel_seek", { rule: "renju" });
  assert.deepEqual((await seeksOf(server)).sort(), seeks.slice(2).sort());

  await owner.ok("cancel_seek");
  assert.deepEqual(await seeksOf(server), []);
  await other.refused("no_such_seek", "accept_seek", { seek: seeks[0] });
});

test("a seek sent again with its key makes no second game", async (t) => {
  const server = await startServer(t);
  const [first, second] = [await server.guest(), await server.guest()];
  const { seek } = await first.ok("seek", { key: "k" });
  await second.ok("accept_seek", { seek });

  assertFields(await first.ok("seek", { key: "k" }), { seek });

  assert.deepEqual(await seeksOf(server), []);
});

test("seeks vanish with their owner's last connection", async (t) => {
  const server = await startServer(t);
  const phone = await server.guest();
  const laptop = await server.player(phone.token);
  const visitor = await server.connect();
  const { seek } = await phone.ok("seek");

  await phone.close();
  await visitor.ok("watch_lobby");
  assertFields((await visitor.next("lobby")).seeks[0], { seek, rating: null });

  laptop.drop();
  await visitor.next("lobby", { seeks: [] });
});

test("seeks do not outlive a crash", async (t) => {
  const server = await startServer(t);
  await (await server.guest()).ok("seek");

  await server.kill();
  await server.start();

  const visitor = await server.connect();
  await visitor.ok("watch_lobby");
  await visitor.next("lobby", { seeks: [] });
});

test("a visitor who unwatches the lobby hears no more", async (t) => {
  const server = await startServer(t);
  const [leaver, stayer] = [await server.connect(), await server.guest()];
  await leaver.ok("watch_lobby");
  await stayer.ok("watch_lobby");

  await leaver.ok("unwatch_lobby");
  await stayer.ok("seek");

  await stayer.next("lobby", ({ seeks }) => seeks.length > 0);
  await leaver.ok("ping");
  assert.deepEqual(
    leaver.heard("lobby", ({ seeks }) => seeks.length > 0),
    [],
  );
});
