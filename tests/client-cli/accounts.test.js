// Accounts, and the way of a win from the device to the leaderboard.
import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import test from "node:test";

import { assertFields } from "../end-to-end/support/fields.js";
import { clearOfMidnight, eventually } from "../end-to-end/support/patience.js";
import { PASSWORD, startServer } from "../end-to-end/support/server.js";
import { Device, winningMoves } from "./support/device.js";

async function pointsOf(server, name) {
  return (await server.rest().get(`/players/${name}`)).points;
}

function edit(file, change) {
  const stored = JSON.parse(readFileSync(file, "utf8"));
  change(stored);
  writeFileSync(file, JSON.stringify(stored));
}

test("a win with no network reaches the leaderboard after registering later", async (t) => {
  await clearOfMidnight();
  const device = new Device();
  await device.beatEasy(1);

  const server = await startServer(t);
  const welcome = await device.ok(`register ana --password-stdin --server ${server.url}`, [
    PASSWORD,
  ]);
  assert.match(welcome, /Guest wins on this device: 1/);
  assert.equal(statSync(path.join(device.home, "logins.json")).mode & 0o777, 0o600);
  assert.deepEqual((await device.json("leaderboard --json")).entries, []);

  assert.match(await device.ok("sync"), /accepted: \+10 points/);
  assert.match(await device.ok("leaderboard --period week --me"), /1 +ana +10 +1 +0 +0 +Easy/);
  assertFields(await device.json("history --json"), { points: 10, unsent: 0 });
});

test("an account's win is sent unasked, and a repeat of it is refused with the reason", async (t) => {
  const server = await startServer(t);
  const [ana, ben] = [new Device(server), new Device(server)];
  await ana.register("ana");
  await ben.register("ben");

  await ana.beatEasy(1);
  await eventually("the points", async () => (await pointsOf(server, "ana")) === 10);
  await ben.beatEasy(1);
  await ben.ok("sync");

  assert.match(await ben.ok("history"), /rejected: it is a duplicate/);
  assert.deepEqual([await pointsOf(server, "ana"), await pointsOf(server, "ben")], [10, 0]);
});

test("a win waits for the account that played it", async (t) => {
  const server = await startServer(t);
  const device = new Device(server);
  await device.register("ana");

  await server.stop();
  await device.beatEasy(1);
  await device.fails(1, /Cannot reach the server.*kept/, "sync");
  await device.ok("logout");

  await server.start({ samePort: true });
  await device.register("ben");
  assert.match(await device.ok("sync"), /another account: 1/);
  assert.equal(await pointsOf(server, "ben"), 0);

  await device.logIn("ANA");
  const [game] = (await device.json("history --json")).games;
  assertFields(game, { player: "ana", status: "accepted" });
});

test("an ended login and an unknown edition are no verdict, and a forgery is", async (t) => {
  const server = await startServer(t);
  const [device, other] = [new Device(server), new Device(server)];
  await device.register("ana");
  await other.logIn("ana");
  await other.ok("account password --password-stdin", [PASSWORD, PASSWORD]);

  await device.beatEasy(1);
  await device.fails(1, /login has expired or ended/, "sync");

  const [win] = device.files("queue");
  const { computer } = JSON.parse(readFileSync(win, "utf8"));
  edit(win, (stored) => (stored.computer.edition = 999));
  await device.logIn("ana");
  await device.fails(1, /cannot replay this edition/, "sync");

  edit(win, (stored) => (stored.computer = { ...computer, level: "expert" }));
  assert.match(await device.ok("sync"), /rejected: the server's replay did not match/);
  assert.deepEqual(device.files("queue"), []);
});

test("clients that win and sync at once lose nothing and are paid once", async (t) => {
  const server = await startServer(t);
  const device = new Device(server);
  await Promise.all([1, 2, 3].map((seed) => device.beatEasy(seed)));
  await device.register("ana");
  await Promise.all([1, 2, 3].map(() => device.ok("sync")));

  assert.equal(await pointsOf(server, "ana"), 30);
  assertFields(await device.json("history --json"), { points: 30, unsent: 0 });
});

test("the leaderboard is paged", async (t) => {
  const server = await startServer(t);
  for (const [seed, name] of [
    [1, "ana"],
    [2, "ben"],
  ]) {
    const device = new Device(server);
    await device.beatEasy(seed);
    await device.register(name);
    await device.ok("sync");
  }

  const device = new Device(server);
  const [, cursor] = /ana[^]*--cursor (\S+)/.exec(await device.ok("leaderboard --limit 1"));
  assert.match(await device.ok(`leaderboard --limit 1 --cursor ${cursor}`), /1 +ben/);
  assert.match(await device.ok("leaderboard --board rating --rule renju"), /Renju\nNobody/);
});

test("refusals name their cause", async (t) => {
  const server = await startServer(t);
  const device = new Device(server);
  await server.register("ana");

  await device.fails(1, /name is taken/, "register ANA --password-stdin", [PASSWORD]);
  await device.fails(1, /8 to 256/, "register ben --password-stdin", ["short"]);
  await device.fails(1, /Wrong name or password/, "login ana --password-stdin", ["not this one"]);
  await device.fails(1, /No password/, "login ana --password-stdin");
  await device.fails(1, /not logged in/, "sync");
  await device.fails(1, /no such player/, ["profile", "a/b?c"]);
});

test("tokens, blocks, bot marking, export and deletion", async (t) => {
  const server = await startServer(t);
  const device = new Device(server);
  await device.register("ana");
  await server.register("ben");

  const bearer = server.rest((await device.ok("token create my bot")).trim());
  assert.equal((await bearer.get("/me")).name, "ana");
  const [{ id, label }] = (await device.json("token list --json")).tokens;
  assert.equal(label, "my bot");
  await device.ok(["token", "revoke", "--", id]);
  await bearer.refused("401 unauthorized", "GET", "/me");

  await device.ok("block ben");
  assert.deepEqual((await device.json("account export")).blocks, ["ben"]);
  await device.ok("unblock ben");
  assert.match(await device.ok("block"), /blocked nobody/);

  await device.ok("account bot");
  assert.match(await device.ok("profile"), /ana \[bot\]/);

  const file = path.join(device.home, "export.json");
  await device.ok(["account", "export", file]);
  await device.fails(1, /exists already/, ["account", "export", file]);

  await device.fails(1, /Wrong password/, "account delete --password-stdin", ["not this one"]);
  await device.ok("account delete --password-stdin", [PASSWORD]);
  await device.fails(1, /no such player/, "profile ana");
});

test("a mistyped server does not turn the account's next win into a guest's", async (t) => {
  const server = await startServer(t);
  const device = new Device();
  await device.ok(`register ana --password-stdin --server ${server.url}`, [PASSWORD]);

  await device.fails(1, /sebaris:/, `leaderboard --server ${server.url}/oops`);
  await device.beatEasy(1);

  assertFields((await device.json("history --json")).games[0], { player: "ana" });
});

test("wins follow a server to its new address when the player says so", async (t) => {
  const server = await startServer(t);
  const device = new Device(server);
  await device.register("ana");
  await server.stop();
  await device.beatEasy(1);

  await server.start();
  device.env.SEBARIS_SERVER = `http://${(await server.relay()).address}`;
  await device.logIn("ana");
  const [advice] = /sync --from \S+/.exec(await device.ok("sync"));

  assert.match(await device.ok(advice), /accepted: \+10 points/);
});

test("a guest's saved game does not join the account that finishes it", async (t) => {
  const device = new Device(await startServer(t));
  const moves = await winningMoves(1);
  await device.ok("play --level easy --seed 1", moves.slice(0, -1));
  await device.register("ana");

  await device.ok("play", moves.slice(-1));

  assert.match(await device.ok("history"), /Guest: 10 points, 10 waiting/);
});

test("a host's invitations, closed door, ban and silence are put into words", async (t) => {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const device = new Device(server);
  const register = (name, ...more) => ["register", name, "--password-stdin", ...more];

  await server.admin("registration", "invite");
  const [code] = (await server.admin("invite")).split("\n");
  await device.fails(1, /needs an invitation code/, register("ana"), [PASSWORD]);
  await device.ok(register("ana", `--invite=${code}`), [PASSWORD]);
  await device.fails(1, /unknown, used up/, register("ben", `--invite=${code}`), [PASSWORD]);

  await server.admin("registration", "closed");
  await device.fails(1, /tidak menerima akaun/, register("ben", "--lang", "ms"), [PASSWORD]);

  await server.admin("chat", "off");
  const playing = device.start(t, "online create");
  const [, game] = await playing.sees(/\/game\/([\w-]+)/);
  await (await server.guest()).ok("join", { game });
  await playing.sees(/You are playing/);
  playing.type("say hello");
  await playing.sees(/Chat is turned off/);

  await server.admin("ban", "ana");
  await playing.ends(1);
  await device.fails(1, /has banned this account/, "login ana --password-stdin", [PASSWORD]);
});
