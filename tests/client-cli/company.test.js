// Someone to play: who is online, house bots, challenges in the menus, and slow games.
import assert from "node:assert/strict";
import test from "node:test";

import { startServer } from "../end-to-end/support/server.js";
import { BLACK_WINS, seat } from "../end-to-end/support/table.js";
import { Device } from "./support/device.js";
import { LaterServer } from "./support/later-server.js";

const PATIENT = { "first-move-wait-s": 600 };

async function choose(client, label) {
  client.type((await client.sees(new RegExp(`(\\d+)\\. ${label}`)))[1]);
}

test("the lobby lists who is free, and a house bot is challenged from it", async (t) => {
  const server = await startServer(t, PATIENT);
  const device = new Device(server);
  await server.account("ben");
  assert.match(await device.ok("online players"), /^ben \(1500\?\)$/m);

  const client = device.start(t, "online");
  await choose(client, "Challenge Bot~\\S+ \\(\\d+\\) \\[bot\\]");
  await choose(client, "Start");
  await client.sees(/\([XO]\): Bot~.*\[bot\]/);
  assert.match(client.output, /Challenge ben/);
  assert.doesNotMatch(client.output, /Challenge Guest~/);
});

test("a lonely seek says so, and offers a bot, a link and a puzzle that a game interrupts", async (t) => {
  const server = await startServer(t, PATIENT);
  const seek = (rule) => new Device(server).start(t, `online seek --rule ${rule}`);
  const [bored, inviting, patient] = ["freestyle", "standard", "renju"].map(seek);

  await bored.sees(/Nobody has taken your seek in 10 seconds/);
  await choose(bored, "Play a bot near your strength instead: Bot~");
  await bored.sees(/You are playing Bot~[^]*the other can claim the win/);

  await choose(inviting, "Get a link");
  await inviting.sees(/Standard[^]*\/game\//);

  await choose(patient, "Solve a puzzle");
  await patient.sees(/Puzzle rated/);
  const { seeks } = await server.rest().get("/lobby");
  assert.deepEqual(
    seeks.map(({ rule }) => rule),
    ["renju"],
  );
  await (await server.guest()).ok("accept_seek", { seek: seeks[0].seek });
  await patient.sees(/You are playing Guest~/);
});

test("a challenge reaches a player in any menu, and is accepted in the main one", async (t) => {
  const server = await startServer(t, PATIENT);
  const device = new Device(server);
  await device.register("ana");
  const client = device.start(t, "");
  await choose(client, "Lessons");
  await client.sees(/Commands: back/);

  const ben = await server.account("ben");
  const { game } = await ben.ok("challenge", { name: "ana", color: "white" });
  await client.sees(/ben challenges you/);
  client.type("back");
  await choose(client, "Accept ben");
  await client.sees(/Your move/);
  client.type("h8");
  await ben.next("moved", { game, at: "h8" });
});

test("a challenge is announced on a screen that a command has opened by itself", async (t) => {
  const server = await startServer(t, PATIENT);
  const device = new Device(server);
  await device.register("ana");
  const ben = await server.account("ben");
  await ben.ok("challenge", { name: "ana" });

  for (const command of ["ladder", "puzzle --daily", "lesson", "account"]) {
    await device.start(t, command).sees(/ben challenges you\. Answer with: sebaris online/);
  }
});

test("a rated slow game gets no review, however many games have begun since", async (t) => {
  const server = await startServer(t, PATIENT);
  const ana = await server.account("ana", { protocol: 2 });
  const ben = await server.account("ben", { protocol: 2 });
  const slow = await seat(ana, ben, { rated: true, clock: { days: 14 } });
  await slow.play("h8 i9");
  for (let count = 0; count < 30; count++) await seat(ben, ana);

  const device = new Device(server);
  await device.logIn("ana");
  await device.fails(1, new RegExp(`unfinished online game.*${slow.game}`), "review h8i9");
});

test("a tournament's game gets no analysis, though it is not rated", async (t) => {
  const server = await startServer(t, PATIENT);
  const [ana, ben] = await Promise.all(["ana", "ben"].map((name) => server.account(name)));
  const clock = { initial_s: 1800, increment_s: 5 };
  const wanted = { name: "Friday", format: "swiss", rated: false, clock };
  const path = `/tournaments/${(await ben.rest.post("/tournaments", wanted)).id}`;
  for (const player of [ana, ben]) await player.rest.post(`${path}/players`, {});
  await ben.rest.post(`${path}/start`, {});
  const { game } = await ben.next("started");
  const { black } = await ben.rest.get(`/games/${game}`);
  await (black === "ana" ? ana : ben).ok("move", { game, ply: 0, at: "c3" });

  const device = new Device(server);
  await device.logIn("ana");
  await device.fails(1, new RegExp(`unfinished online game.*${game}`), "analyse c3");
});

test("a slow seek outlives the client, and the menu lists its game when it is one's turn", async (t) => {
  const server = await startServer(t, PATIENT);
  const device = new Device(server);
  await device.fails(2, /from 1d to 14d/, "online seek --clock 15d");
  assert.match(await device.ok("online seek --clock 14d"), /Your seek stands/);
  await device.ok("online seek --clock 3d");

  const seeks = async () => (await device.json("online lobby --json")).seeks;
  const seekOf = async (days) => (await seeks()).find(({ clock }) => clock.days === days).seek;
  await device.ok(["online", "cancel", "--", await seekOf(14)]);
  const ben = await server.account("ben", { protocol: 2 });
  await ben.ok("seek", { clock: { days: 3 } });
  const { game } = await ben.next("started");
  assert.deepEqual(await seeks(), []);

  const { black } = await ben.rest.get(`/games/${game}?protocol=2`);
  if (black === "ben") await ben.ok("move", { game, ply: 0, at: "h8" });
  const client = device.start(t, "");
  await client.sees(/Your turn in 1 game/);
  await choose(client, ".*ben.*3 days a move");
  await client.sees(/Your move.*\[Black [23]d \d+h/);
});

test("a guest's finished online games are in the history", async (t) => {
  const server = await startServer(t, PATIENT);
  const device = new Device(server);
  const client = device.start(t, "online create");
  const [, game] = await client.sees(/\/game\/([\w-]+)/);
  const ben = await server.account("ben");
  await ben.ok("join", { game });
  await ben.ok("resign", { game });

  assert.match(await device.ok("history"), /Online games\n.*\n.* ben +Freestyle, no clock/);
  assert.equal((await device.json("history --json")).online[0].game, game);
});

test("a profile has a graph, head-to-head and filters, and the board its provisional players", async (t) => {
  const server = await startServer(t, PATIENT);
  const [ana, ben] = [await server.account("ana"), await server.account("ben")];
  for (const [black, white] of [
    [ana, ben],
    [ana, ben],
    [ben, ana],
  ]) {
    const table = await seat(black, white, {
      rated: true,
      clock: { initial_s: 1800, increment_s: 0 },
    });
    await table.play(BLACK_WINS);
    await table.ended();
  }
  const device = new Device(server);
  await device.logIn("ana");

  const profile = await device.ok("profile ben");
  assert.match(profile, /You against ben: 2 won, 1 lost, 0 drawn/);
  assert.match(profile, /Rating, Freestyle\n +\d+ \| *\*/);

  const count = async (filters) => (await device.json(`games --json ${filters}`)).games.length;
  assert.equal(await count("--result win --opponent ben --rated"), 2);
  assert.equal(await count("--casual"), 0);
  assert.match(await device.ok("games --rule renju"), /No game matches/);

  assert.match(await device.ok("leaderboard --board rating"), /Nobody is on this board/);
  assert.match(await device.ok("leaderboard --provisional"), /ana +\d+\?[^]*provisional rating/);
  assert.match(await device.ok("leaderboard --bots --provisional"), /Bots, Freestyle\nNobody/);
});

test("what an older server lacks is refused in plain words", async (t) => {
  const older = await LaterServer.start(t, await startServer(t));
  older.rewrite = (message) => ({ ...message, house_bots: undefined });
  const device = new Device(older);

  for (const command of [
    "online seek --clock 3d",
    "online players",
    "games ana --rated",
    "leaderboard --bots",
  ]) {
    await device.fails(1, /runs an older version of Sebaris/, command);
  }
});
