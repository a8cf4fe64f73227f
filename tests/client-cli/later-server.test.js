// The client skips what a later server sends that it cannot read.
import assert from "node:assert/strict";
import test from "node:test";

import { startServer } from "../end-to-end/support/server.js";
import { seatGuests } from "../end-to-end/support/table.js";
import { Device } from "./support/device.js";
import { LaterServer } from "./support/later-server.js";

const OUTDATED = /needs a newer version of Sebaris/;
const LATER_TERMS = [{ opening: "later" }, { rule: "later" }, { clock: { periods: 3 } }];

async function startBoth(t) {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const later = await LaterServer.start(t, server);
  return { server, later, device: new Device(later) };
}

/** Puts entries of later kinds, made from the first, ahead of those in a list. */
function withLaterKinds(entries, renamed) {
  const copies = LATER_TERMS.map((terms) => ({ ...entries[0], ...terms, ...renamed }));
  return entries.length === 0 ? [] : [...copies, ...entries];
}

test("lists leave out seeks and games of later kinds, and every request says protocol 2", async (t) => {
  const { server, later, device } = await startBoth(t);
  const { game, black } = await seatGuests(server);
  await (await server.account("ana")).ok("seek", { rule: "renju" });
  later.rewrite = (message) => {
    if (message.type === "ok") return message;
    const seeks = withLaterKinds(message.seeks ?? [], { name: "unseen" });
    return { ...message, seeks, games: withLaterKinds(message.games ?? [], { black: "unseen" }) };
  };

  const lobby = await device.json("online lobby --json");
  assert.deepEqual(
    [lobby.seeks.map((each) => each.name), lobby.games.map((each) => each.game)],
    [["ana"], [game]],
  );
  assert.equal((await device.json(`games ${black.name} --json --limit 5`)).games.length, 1);

  const client = device.start(t, "online");
  await client.sees(/ana.*: Renju/);
  later.inject(
    {
      type: "challenge",
      game: "g1",
      from: "unseen",
      color: "black",
      rated: false,
      rule: "later",
      opening: "free",
    },
    {
      type: "challenge",
      game: "g2",
      from: "ben",
      color: "black",
      rated: false,
      rule: "renju",
      opening: "free",
    },
  );
  await client.sees(/Accept ben/);
  client.type("quit");
  await client.ends();

  assert.doesNotMatch(client.output, /unseen/);
  assert.ok(later.targets.length >= 3);
  for (const target of later.targets) assert.match(target, /[?&]protocol=2$/);
});

test("a game goes on through unknown events, and catches up after an unreadable move or end", async (t) => {
  const { server, later, device } = await startBoth(t);
  const client = device.start(t, "online create --color white");
  const [, game] = await client.sees(/\/game\/([\w-]+)/);
  const rival = await server.guest();
  await rival.ok("join", { game });
  await client.sees(/You are playing/);

  later.inject(
    { type: "round_started", game, round: 2 },
    { type: "chat", game, from: "ana", text: "unseen", channel: "arbiters" },
    { type: "presence", game, color: "red", online: false },
    { type: "clock", game, clocks: { days_left: 3 } },
    { type: "state", game: "another", opening: "later" },
    { no: "type" },
    "not JSON",
  );
  later.rewrite = (message) => {
    if (message.type === "moved" && message.ply === 0) return { ...message, phase: "later" };
    return message.type === "ended" ? { ...message, winner: "both" } : message;
  };

  await rival.ok("move", { game, ply: 0, at: "h8" });
  await client.sees(/plays h8[^]*Your move/);
  client.type("i9");
  await rival.next("moved", { ply: 1, at: "i9" });
  await rival.ok("resign", { game });
  await client.sees(/You win!/);
  client.type("quit");
  await client.ends();
  assert.doesNotMatch(client.output, /unseen/);
});

test("a game that cannot be shown gets a plain message, and the lobby stays open", async (t) => {
  const { server, later, device } = await startBoth(t);
  const { game } = await seatGuests(server);
  const client = device.start(t, "online");
  const [, number] = await client.sees(/(\d+)\. \S+ - \S+: Freestyle/);

  for (const change of [...LATER_TERMS, { phase: "later" }, { status: "later" }]) {
    later.rewrite = (message) => (message.type === "state" ? { ...message, ...change } : message);
    client.type(number);
    await client.sees(OUTDATED);
  }
  await device.fails(1, OUTDATED, `watch ${game}`);

  later.rewrite = (message) => message;
  client.type(number);
  await client.sees(/Watching/);
});

test("client_outdated is explained, and an unreadable answer leaves no command waiting", async (t) => {
  const { later, device } = await startBoth(t);
  const answering = (answer) => (message) =>
    message.type === "error" ? { ...message, ...answer } : message;

  later.rewrite = answering({ code: "client_outdated" });
  await device.fails(1, OUTDATED, "online join nothing");
  await device.fails(1, /versi Sebaris yang lebih baharu/, "--lang ms online join nothing");

  later.rewrite = answering({ code: 7 });
  await device.fails(1, /did not answer like a Sebaris server: "code"/, "online join nothing");
});

test("a server that sends no steps, as release 0.1.0, is still played on", async (t) => {
  const { server, later, device } = await startBoth(t);
  const isNew = (key) => ["step", "declared", "proposed", "house_bots"].includes(key);
  later.rewrite = (message) =>
    JSON.parse(JSON.stringify(message, (key, each) => (isNew(key) ? undefined : each)));

  await device.fails(1, /runs an older version/, "online create --opening soosyrv8");
  const client = device.start(t, "online create --color white");
  const [, game] = await client.sees(/\/game\/([\w-]+)/);
  const rival = await server.guest();
  await rival.ok("join", { game });
  await rival.ok("move", { game, ply: 0, at: "h8" });
  await client.sees(/plays h8[^]*Your move/);
});
