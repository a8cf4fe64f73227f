// Which edition of the computer a game is played in, beside servers of other ages.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { eventually } from "../end-to-end/support/patience.js";
import { startServer } from "../end-to-end/support/server.js";
import { Device } from "./support/device.js";
import { LaterServer } from "./support/later-server.js";

/** A server that claims to know just these editions. */
async function serverWith(t, editions) {
  const server = await startServer(t);
  const relay = await LaterServer.start(t, server);
  const { edition: latest } = await server.rest().get("/info");

  relay.rewrite = (message) => (message.editions ? { ...message, editions } : message);
  return { server, relay, latest };
}

async function editionOfNextGame(device) {
  await device.ok("play --level easy --new", ["h8", "resign"]);
  return (await device.json("history --json")).games[0].edition;
}

/** A game waits only a moment for the server's answer, which a busy machine can miss. */
function comesToPlay(device, edition) {
  return eventually(
    `edition ${edition}`,
    async () => (await editionOfNextGame(device)) === edition,
  );
}

test("a guest plays the newest edition that both sides know, and with no server the latest", async (t) => {
  const { relay, latest } = await serverWith(t, [1, 999]);

  await comesToPlay(new Device(relay), 1);
  assert.equal(await editionOfNextGame(new Device()), latest);
});

test("a login remembers the server's edition for games with no network", async (t) => {
  const { server, relay, latest } = await serverWith(t, [1]);
  const [older, newer] = [new Device(relay), new Device(server)];
  await older.register("ana");
  await newer.register("ben");

  process.kill(server.pid, "SIGSTOP");
  try {
    assert.deepEqual(await Promise.all([older, newer].map(editionOfNextGame)), [1, latest]);
  } finally {
    process.kill(server.pid, "SIGCONT");
  }
});

test("a saved game keeps its edition when the server is upgraded, and the next does not", async (t) => {
  const { relay, latest } = await serverWith(t, [1]);
  const device = new Device(relay);
  await comesToPlay(device, 1);
  await device.ok("play --level easy", ["h8"]);

  relay.rewrite = (message) => message;
  await comesToPlay(device, latest);
  assert.match(await device.ok("play", ["a1"]), /Resuming/);
  assert.equal(JSON.parse(readFileSync(device.files("saved")[0], "utf8")).computer.edition, 1);
});
