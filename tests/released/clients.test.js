// Released clients against today's server: their recorded traffic on every run, and the released
// terminal itself where it is at hand.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { Device } from "../client-cli/support/device.js";
import { PASSWORD, startServer } from "../end-to-end/support/server.js";
import { promisesOf } from "./support/descriptions.js";
import { Ajv } from "./support/packages.js";
import { NO_RELEASED_BIN, RELEASED_BIN, releases } from "./support/releases.js";
import { sqlite } from "./support/stored-server.js";
import { Replay } from "./support/traffic.js";

const ajv = new Ajv({ strict: false, validateFormats: false });

/** A client skips an event that it does not know, but must be able to read all the others. */
function assertReadable(release, messages) {
  const promises = promisesOf(release.readJson("asyncapi.json"));

  for (const message of messages) {
    const schema = promises.get(`event ${message.type}`)?.answer;
    if (!schema || ajv.validate(schema, message)) continue;
    assert.fail(`${ajv.errorsText()} in ${JSON.stringify(message)}`);
  }
}

for (const release of releases) {
  for (const client of ["terminal", "browser"]) {
    test(`the ${client} of ${release.version} gets the answers that it got then`, async (t) => {
      const replay = new Replay(await sqlite.start(t));
      for (const step of release.readRecords(`${client}/traffic.jsonl`)) await replay.take(step);

      const heard = replay.sockets.flatMap(({ messages }) => messages);
      assert.ok(heard.some(({ type, reason }) => type === "ended" && reason === "five"));
      assertReadable(release, heard);
    });
  }
}

test("a replay notices an answer that has lost a field, and one with another value", async (t) => {
  const replay = new Replay(await sqlite.start(t));
  const request = { method: "GET", path: "/api/v1/info" };
  const replayed = (answer) => replay.take({ request, status: 200, answer });

  await replayed({ version: "0.0.1", chat: true });
  await assert.rejects(replayed({ version: "0.0.1", motto: "five" }), /motto/);
  await assert.rejects(replayed({ version: "0.0.1", chat: false }), /chat/);
});

const skip = !RELEASED_BIN && NO_RELEASED_BIN;

class ReleasedDevice extends Device {
  program = RELEASED_BIN && path.resolve(RELEASED_BIN, "sebaris");
}

test("two released terminals play a whole rated game", { skip }, async (t) => {
  const server = await sqlite.start(t);
  const [ana, ben] = [new ReleasedDevice(server), new ReleasedDevice(server)];
  await ana.register("ana");
  await ben.register("ben");

  // The sixth stone is never played, but keeps its terminal there for the result.
  const column = (letter) => [1, 2, 3, 4, 5, 6].map((row) => letter + row);
  const seek = "online seek --rated --clock 30+5";
  const printed = await Promise.all([ana.ok(seek, column("a")), ben.ok(seek, column("o"))]);

  assert.deepEqual(printed.map((text) => /You (win|lose)/.exec(text)[1]).sort(), ["lose", "win"]);
  assert.match(await ana.ok("profile"), /Freestyle rating: (?!1500)\d+\?, games: 1/);
  assert.match(await ben.ok("games"), /ana +Freestyle, 30\+5 +(won|lost) \(/);
});

const RENJU_OPENINGS = ["taraguchi10", "soosyrv8"].map((opening) => ({ rule: "renju", opening }));
const UNREADABLE = /taraguchi|soosyrv|did not answer like/i;

/** ana has the released terminal in the lobby, and today's client too. ben has only today's. */
async function besideNewClients(t) {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const old = new ReleasedDevice(server);
  await old.register("ana");
  const { token } = await server.rest().post("/sessions", { name: "ana", password: PASSWORD });
  const ana = await server.player(token, { protocol: 2 });
  const ben = await server.account("ben", { protocol: 2 });

  const lobby = old.start(t, "online");
  await lobby.sees(/Quick pairing/);

  /** Events come in order, so a later challenge shows that the session has outlived the rest. */
  const assertUndisturbed = async () => {
    await (await server.account("zul")).ok("challenge", { name: "ana" });
    await lobby.sees(/Accept zul/);
    lobby.type("quit");
    await lobby.ends();
    assert.doesNotMatch(lobby.output, UNREADABLE);
    assert.doesNotMatch(lobby.output, /Renju|ben\b/);
  };
  return { server, old, ana, ben, assertUndisturbed };
}

for (const terms of RENJU_OPENINGS) {
  const { opening } = terms;

  test(
    `a released terminal meets no seek, game or challenge of ${opening}`,
    { skip },
    async (t) => {
      const { server, old, ben, assertUndisturbed } = await besideNewClients(t);
      const [cik, dan] = await Promise.all(
        ["cik", "dan"].map((name) => server.account(name, { protocol: 2 })),
      );
      await cik.ok("seek", terms);
      await dan.ok("seek", terms);
      const { game } = await cik.next("started");
      await ben.ok("seek", terms);
      const challenge = await ben.ok("challenge", { name: "ana", ...terms });

      const { seeks, games } = await ben.rest.get("/lobby?protocol=2");
      assert.deepEqual([seeks.length, games.length], [1, 1]);
      assert.deepEqual(await old.json("online lobby --json"), { seeks: [], games: [] });

      for (const words of [
        ["watch", "--", game],
        ["online", "join", "--", challenge.game],
        ["online", "accept", "--", seeks[0].seek],
      ]) {
        await old.fails(1, /The server refused: .*(newer|protocol|update)/i, words);
      }
      await assertUndisturbed();
    },
  );

  test(`a released terminal is not shown its own account's ${opening}`, { skip }, async (t) => {
    const { old, ana, ben, assertUndisturbed } = await besideNewClients(t);
    const rated = { ...terms, rated: true, clock: { initial_s: 600, increment_s: 0 } };
    const { game } = await ana.ok("challenge", { name: "ben", color: "black", ...rated });
    await ben.ok("join", { game });

    const stones = opening === "soosyrv8" ? ["h8", "h9", "i9"] : ["h8"];
    for (const [ply, at] of stones.entries()) await ana.ok("move", { game, ply, at });
    await ben.ok("choose", { game, step: 0, choice: "black" });
    await ben.ok("chat", { game, text: "unseen" });
    await old.fails(1, /no unfinished/, "online resume");
    await ben.ok("resign", { game });

    assert.equal((await ana.rest.get("/players/ana/games?protocol=2")).games.length, 1);
    assert.deepEqual((await old.json("games --json")).games, []);
    for (const command of ["profile", "profile ben", "history", "leaderboard --rule renju"]) {
      const { status, stdout, stderr } = await old.run(command);
      assert.deepEqual([status, stderr], [0, ""]);
      assert.doesNotMatch(stdout, UNREADABLE);
    }
    // An export leaves nothing out, so the released terminal says that it cannot read this one.
    await old.fails(1, /"games.opening" must be one of/, "account export");
    await assertUndisturbed();
  });

  test(`a released terminal is not called to a tournament's ${opening}`, { skip }, async (t) => {
    const { ana, ben, assertUndisturbed } = await besideNewClients(t);
    const clock = { initial_s: 600, increment_s: 0 };
    const made = { name: "Piala", format: "round_robin", clock, ...terms };
    const route = `/tournaments/${(await ben.rest.post("/tournaments", made)).id}`;
    for (const player of [ana, ben]) await player.rest.post(`${route}/players`, {});

    await ben.rest.post(`${route}/start`, {});
    const { game } = await ana.next("started");
    await ben.ok("resign", { game });
    await assertUndisturbed();
  });
}

test("a released terminal leaves a saved game in Renju's openings alone", { skip }, async () => {
  const [old, current] = [new ReleasedDevice(), new Device()];
  old.env = current.env;
  await current.ok("play --two-players --opening taraguchi10", ["h8", "swap"]);

  await old.fails(0, /from a newer version of Sebaris, and was left as it is/, "play");
  assert.match(await current.ok("play --opening taraguchi10"), /Resuming[^]*place stone 2/);
});
