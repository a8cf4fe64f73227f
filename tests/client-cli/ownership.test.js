// A player is an id, and a win belongs to who played it.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import test from "node:test";

import { assertFields } from "../end-to-end/support/fields.js";
import { eventually } from "../end-to-end/support/patience.js";
import { temporaryFolder } from "../end-to-end/support/programs.js";
import { PASSWORD, startServer } from "../end-to-end/support/server.js";
import { Device, winningMoves } from "./support/device.js";
import { LaterServer, withoutIds } from "./support/later-server.js";
import { Terminal } from "./support/terminal.js";

async function pointsOf(server, name) {
  return (await server.rest().get(`/players/${name}`)).points;
}

/** ana's device, with a win that could not be sent. */
async function withWaitingWin(t) {
  const server = await startServer(t);
  const device = new Device(server);
  await device.register("ana");
  await server.stop();
  await device.beatEasy(1);
  await server.start({ samePort: true });
  return { server, device };
}

/** Leaves the files as the release wrote them. */
function forgetIds(device) {
  for (const file of [path.join(device.home, "logins.json"), ...device.files("queue")]) {
    writeFileSync(file, JSON.stringify(withoutIds(JSON.parse(readFileSync(file, "utf8")))));
  }
}

async function backUp(server) {
  const copy = path.join(temporaryFolder(), "copy.db");
  assertFields(await server.command(["backup", copy]), { status: 0 });

  return async function restore() {
    await server.stop();
    assertFields(await server.command(["restore", "--force", copy]), { status: 0 });
    await server.start({ samePort: true });
  };
}

test("a waiting win follows its player to a new name, and not the old name", async (t) => {
  const { server, device } = await withWaitingWin(t);
  await device.ok("logout");
  await server.admin("rename", "ana", "maria");

  await device.register("ana");
  assert.match(await device.ok("sync"), /another account: 1/);
  await device.fails(1, /No games .* under the name ana/, "sync --as ana");

  await device.logIn("maria");
  await device.ok("sync");
  assert.deepEqual([await pointsOf(server, "maria"), await pointsOf(server, "ana")], [10, 0]);
  assertFields((await device.json("history --json")).games[0], { player: "maria" });

  await server.admin("rename", "maria", "nora");
  await server.register("maria");
  assertFields(await device.json("profile --json"), { name: "nora", points: 10 });
});

test("a stored name is bound by its token, even as a namesake's login replaces it", async (t) => {
  const { server, device } = await withWaitingWin(t);
  forgetIds(device);
  await server.admin("rename", "ana", "maria");

  assert.doesNotMatch(await device.register("ana"), /sync --as/);
  await device.ok("sync");
  await device.logIn("maria");
  await device.ok("sync");

  assert.deepEqual([await pointsOf(server, "maria"), await pointsOf(server, "ana")], [10, 0]);
});

test("with no token for a stored name a person is asked, and a pipe is told what to type", async (t) => {
  const { server, device } = await withWaitingWin(t);
  forgetIds(device);
  await server.admin("rename", "ana", "maria");
  const other = new Device(server);
  await other.logIn("maria");
  await other.ok("account password --password-stdin", [PASSWORD, PASSWORD]);

  assert.match(await device.register("ana"), /played as ana.*sync --as=ana/);
  assert.match(await device.ok("sync"), /sync --as=ana/);

  const terminal = new Terminal(t, device, "sync");
  await terminal.shows(/played as ana\. Was that you/);
  terminal.type("no");
  await terminal.shows(/exit 0/);
  assert.doesNotMatch(await device.ok("sync"), /sync --as/);
  assert.equal(await pointsOf(server, "ana"), 0);

  const [advice] = /sync --as\S+/.exec(await device.logIn("maria"));
  assert.match(await device.ok(advice), /accepted: \+10 points/);
  assert.equal(await pointsOf(server, "maria"), 10);
});

test("guest wins are chosen one by one, and a declined one is left for someone else", async (t) => {
  const server = await startServer(t);
  const device = new Device(server);
  for (const seed of [1, 2, 3]) await device.beatEasy(seed);
  await device.register("ana");

  const terminal = new Terminal(t, device, "sync");
  for (const [index, answer] of ["no", "yes", "back"].entries()) {
    await terminal.shows(new RegExp(`Guest win ${index + 1} of 3: Easy`));
    terminal.type(answer);
  }
  await terminal.shows(/exit 0/);
  assert.equal(await pointsOf(server, "ana"), 10);

  const [third, , first] = (await device.json("history --json")).games;
  assert.match(await device.logIn("ana"), /Guest wins on this device: 1/);
  await device.ok(`sync --decline ${third.id}`);
  await device.ok("sync");
  assert.equal(await pointsOf(server, "ana"), 10);

  assert.match(await device.register("ben"), /Guest wins on this device: 2/);
  await device.ok(`sync --claim ${first.id}`);
  await device.fails(1, /No guest win has the id/, `sync --claim ${first.id}`);
  assert.equal(await pointsOf(server, "ben"), 10);
});

test("a game is whose first move it was, and waits for that account", async (t) => {
  const server = await startServer(t);
  const device = new Device(server);
  const [first, ...rest] = await winningMoves(1);
  await device.register("ana");

  const board = device.start(t, "play --level easy --seed 1");
  await board.sees(/The win will go to ana/);
  await device.register("ben");
  board.type(first);
  await board.sees(/The win will go to ben/);
  await board.kill();

  await device.logIn("ana");
  assert.doesNotMatch(await device.ok("play --level easy --seed 1"), /Resuming/);
  await device.logIn("ben");
  await device.ok("play", rest);
  await device.ok("sync");
  assert.deepEqual([await pointsOf(server, "ana"), await pointsOf(server, "ben")], [0, 10]);
});

test("the computer's first stone binds a game to nobody", async (t) => {
  const device = new Device(await startServer(t));
  assert.match(await device.ok("play --level easy --color white"), /will be a guest's/);
  await device.register("ana");

  assert.match(await device.ok("play", ["a1", "resign"]), /Resuming[^]*will go to ana/);
  assertFields((await device.json("history --json")).games[0], { player: "ana" });
});

test("wins that a restore took from the server are sent again, unasked", async (t) => {
  const server = await startServer(t);
  const [device, other] = [new Device(server), new Device(server)];
  await device.register("ana");
  await other.logIn("ana");
  const restore = await backUp(server);
  for (const seed of [1, 2]) await device.beatEasy(seed);
  await device.ok("sync");
  await restore();

  // The server's total does not give the loss away.
  for (const seed of [3, 4]) await other.beatEasy(seed);
  await other.ok("sync");
  await eventually("the points", async () => (await device.json("profile --json")).points === 40);
  assert.match(await device.ok("sync"), /no wins to send/);
});

test("a player whose account a restore took can claim its wins for a new one", async (t) => {
  const server = await startServer(t);
  const device = new Device(server);
  const restore = await backUp(server);
  await device.register("ana");
  await device.beatEasy(1);
  await device.ok("sync");
  await restore();

  const [advice] = /sync --as\S+/.exec(await device.register("ana"));
  assert.match(await device.ok(advice), /sent again: 1[^]*accepted: \+10 points/);
  assert.equal(await pointsOf(server, "ana"), 10);
});

test("a registration whose answer is lost ends in a login, at once or when repeated", async (t) => {
  const server = await startServer(t);
  const relay = await server.relay();
  const device = new Device({ url: `http://${relay.address}` });
  const registerUnanswered = async (name) => {
    relay.loseAnswers();
    const client = device.start(t, `register ${name} --password-stdin`);
    client.type(PASSWORD);
    await eventually(
      name,
      async () => (await new Device(server).run(["profile", name])).status === 0,
    );
    return client;
  };

  const first = await registerUnanswered("ana");
  relay.cut();
  await first.sees(/Logged in as ana/);

  await (await registerUnanswered("ben")).kill();
  relay.cut();
  await device.fails(1, /earlier try/, "register ben --password-stdin", ["another password"]);
  assert.match(await device.register("ben"), /Logged in as ben/);
});

test("with a server that sends no ids, wins and seats go by name", async (t) => {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const released = await LaterServer.start(t, server);
  released.rewrite = withoutIds;
  const device = new Device(released);
  await device.register("ana");
  await device.beatEasy(1);
  await device.ok("logout");
  assert.doesNotMatch(await device.logIn("ana"), /sync --as/);

  const client = device.start(t, "online create --color black");
  const [, game] = await client.sees(/\/game\/([\w-]+)/);
  const rival = await server.guest();
  await rival.ok("join", { game });
  await client.sees(/Your move/);
  await server.admin("rename", "ana", "maria");
  await client.sees(/Black \(X\): maria/);
  client.type("h8");
  await rival.next("moved", { at: "h8" });

  await device.ok("sync");
  assertFields((await device.json("history --json")).games[0], {
    player: "maria",
    player_id: null,
    status: "accepted",
  });
});
