// Puzzles that suit the player, and progress that follows an account and nobody else.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import test from "node:test";

import { assertFields } from "../end-to-end/support/fields.js";
import { clearOfMidnight } from "../end-to-end/support/patience.js";
import { PASSWORD, startServer } from "../end-to-end/support/server.js";
import { Device } from "./support/device.js";
import { LaterServer, withoutIds } from "./support/later-server.js";
import { Terminal } from "./support/terminal.js";

const FIRST_LESSON = ["h8", "next", "g7"];
const MISSED_FIVE = "h8g8i8h9j8i9k8a1o15l8";
const DAY_S = 24 * 60 * 60;

const movesIn = (printed) => /Moves: (.*)/.exec(printed)[1];
const ratingIn = (printed) => Number(/puzzle rating: (\d+)/.exec(printed)[1]);
const hasLesson = async (device) => /^1\. .*\(done\)/.test(await device.ok("lesson --list"));

/** Leads ana's login to a server that has none of her entries, and gives her API there. */
async function loseProgress(device, relay, restored) {
  const { token, rest } = await restored.register("ana");
  const logins = path.join(device.home, "logins.json");
  const stored = JSON.parse(readFileSync(logins, "utf8"));
  const [{ player_id }] = stored.logins;
  stored.logins[0].token = token;
  writeFileSync(logins, JSON.stringify(stored));
  relay.leadTo(restored);
  relay.rewrite = (message) => (message.player_id ? { ...message, player_id } : message);
  return rest;
}

test("the puzzle of the day is the same for everyone, with no network", async () => {
  await clearOfMidnight();
  const [one, other] = [new Device(), new Device(null, { TZ: "Pacific/Kiritimati" })];
  await one.ok("puzzle --rated", ["hint"]);

  const printed = await one.ok("puzzle --daily");
  assert.match(printed, /Puzzle of the day - \d{4}-\d\d-\d\d/);
  assert.equal(movesIn(printed), movesIn(await other.ok("puzzle --daily")));
  await one.fails(2, /--daily cannot be used with --grade/, "puzzle --daily --grade 1");
});

test("a failed puzzle lowers the rating, gives way to another, and is back a day later", async () => {
  const device = new Device();
  const before = ratingIn(await device.ok("puzzle --list"));
  const failed = movesIn(await device.ok("puzzle --rated", ["hint"]));

  const next = await device.ok("puzzle --rated");
  assert.ok(ratingIn(next) < before);
  assert.notEqual(movesIn(next), failed);

  const file = path.join(device.home, "progress/guest.json");
  const earlier = (_, at) => `failed ${at - DAY_S}`;
  writeFileSync(file, readFileSync(file, "utf8").replace(/failed (\d+)/g, earlier));
  const again = await device.ok("puzzle --rated");
  assert.match(again, /A puzzle that you failed/);
  assert.equal(movesIn(again), failed);
});

test("two devices that were used offline merge, and points stay where they were won", async (t) => {
  const server = await startServer(t);
  const [laptop, desktop] = [new Device(server), new Device(server)];
  await laptop.register("ana");
  await desktop.logIn("ana");

  await server.stop();
  await laptop.ok("lesson", FIRST_LESSON);
  await laptop.beatEasy(1);
  await desktop.ok(`review --keep black ${MISSED_FIVE}`);
  await desktop.ok("play --rung 2", ["h8", "resign"]);
  await server.start({ samePort: true });
  for (const device of [laptop, desktop]) await device.ok("sync");
  await laptop.ok("sync");

  for (const device of [laptop, desktop]) {
    assert.ok(await hasLesson(device));
    assert.match(await device.ok("puzzle --list"), /missed wins \(0 of 1 solved\)/);
    assert.match(
      await device.ok("ladder --list"),
      /^(?=[^]*Easy.* 1 won)(?=[^]*Squirrel.* 1 lost)/,
    );
  }
  const history = await desktop.json("history --json");
  assertFields(history, { points: 0, unsent: 0 });
  assert.equal(history.games.length, 2);
  assert.match(await desktop.ok("history"), /ana +Easy +won +other device/);
});

test("progress never passes to the next person on a device", async (t) => {
  const server = await startServer(t);
  const [shared, own] = [new Device(server), new Device(server)];
  await own.register("ana");
  await own.ok("play --rung 2", ["h8", "resign"]);
  await shared.logIn("ana");
  await shared.ok("lesson", FIRST_LESSON);
  assert.match(await shared.ok("history"), /Squirrel/);
  await shared.ok("logout");

  assert.ok(!(await hasLesson(shared)));
  await shared.register("ben");
  await shared.ok("sync");
  assert.ok(!(await hasLesson(shared)));
  assert.doesNotMatch(await shared.ok("history"), /Squirrel/);
  assert.deepEqual((await shared.json("account export")).progress, []);

  await server.admin("rename", "ana", "maria");
  await shared.logIn("maria");
  assert.ok(await hasLesson(shared));
});

test("a guest's progress joins an account only when the player says so", async (t) => {
  const device = new Device(await startServer(t));
  await device.ok("lesson", FIRST_LESSON);
  await device.ok("play --rung 1", ["h8", "resign"]);

  assert.match(await device.register("ana"), /A guest's progress is on this device/);
  assert.ok(!(await hasLesson(device)));
  await device.ok("sync");
  assert.equal((await device.json("account export")).progress.length, 2);

  await device.ok("logout");
  assert.ok(!(await hasLesson(device)));
});

test("a person who says no to the guest's progress leaves it, and is not asked again", async (t) => {
  const device = new Device(await startServer(t));
  await device.ok("lesson", FIRST_LESSON);
  await device.register("ana");

  const terminal = new Terminal(t, device, "sync");
  await terminal.shows(/A guest has done lessons/);
  terminal.type("no");
  await terminal.shows(/exit 0/);

  await device.ok("sync");
  assert.ok(!(await hasLesson(device)));
  await device.ok("logout");
  assert.ok(await hasLesson(device));
});

test("what release 0.1.0 stored stays with whoever was there, and not the next to log in", async (t) => {
  const device = new Device(await startServer(t));
  await device.register("ana");
  const released = { version: 1, lessons: ["centre"], solved: [], own_puzzles: [] };
  writeFileSync(path.join(device.home, "progress.json"), JSON.stringify(released));

  await device.register("ben");
  assert.ok(!(await hasLesson(device)));
  await device.logIn("ana");
  assert.ok(await hasLesson(device));
});

test("a long record goes in parts, and is sent again to a server that has lost it", async (t) => {
  const [server, restored] = [await startServer(t), await startServer(t)];
  const relay = await LaterServer.start(t, server);
  const device = new Device(relay);
  await device.register("ana");
  const solved = Array.from({ length: 700 }, (_, index) => String(index).padStart(8, "0"));
  const released = { version: 1, lessons: [], solved, own_puzzles: [] };
  writeFileSync(path.join(device.home, "progress.json"), JSON.stringify(released));

  await device.ok("sync");
  assert.equal((await device.json("account export")).progress.length, 700);

  const rest = await loseProgress(device, relay, restored);
  await device.ok("sync");
  assert.equal((await rest.get("/me/export")).progress.length, 700);
});

test("what a server has lost is sent again, though a new device has written there first", async (t) => {
  const [server, restored] = [await startServer(t), await startServer(t)];
  const relay = await LaterServer.start(t, server);
  const [old, fresh] = [new Device(relay), new Device(restored)];
  await old.register("ana");
  await old.ok("lesson", FIRST_LESSON);
  await old.ok("sync");

  await loseProgress(old, relay, restored);
  await fresh.logIn("ana");
  await fresh.ok("play --rung 1", ["h8", "resign"]);
  for (const device of [fresh, old]) await device.ok("sync");
  assert.ok(await hasLesson(fresh));
});

test("a deleted account's progress passes neither to the guest nor with its name", async (t) => {
  const relay = await LaterServer.start(t, await startServer(t));
  relay.rewrite = withoutIds;
  const device = new Device(relay);
  const deleteAccount = () => device.ok("account delete --password-stdin", [PASSWORD]);

  await device.register("ana");
  const released = { version: 1, lessons: ["centre"], solved: [], own_puzzles: [] };
  writeFileSync(path.join(device.home, "progress.json"), JSON.stringify(released));
  await deleteAccount();
  assert.ok(!(await hasLesson(device)));

  await device.register("ben");
  await device.ok("lesson", FIRST_LESSON);
  await deleteAccount();
  await device.register("ben");
  assert.ok(!(await hasLesson(device)));
});
