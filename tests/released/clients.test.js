// Released clients against today's server: their recorded traffic on every run, and the released
// terminal itself where it is at hand.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { Device } from "../client-cli/support/device.js";
import { outputOf } from "../end-to-end/support/programs.js";
import { PASSWORD } from "../end-to-end/support/server.js";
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

test("two released terminals play a whole rated game", { skip }, async (t) => {
  const server = await sqlite.start(t);
  const releasedTerminal = () => {
    const { env } = new Device(server);
    return (command, lines = []) =>
      outputOf(path.resolve(RELEASED_BIN, "sebaris"), command.split(" "), {
        env,
        input: lines.map((line) => `${line}\n`).join(""),
      });
  };
  const [ana, ben] = [releasedTerminal(), releasedTerminal()];
  await ana("register ana --password-stdin", [PASSWORD]);
  await ben("register ben --password-stdin", [PASSWORD]);

  // The sixth stone is never played, but keeps its terminal there for the result.
  const column = (letter) => [1, 2, 3, 4, 5, 6].map((row) => letter + row);
  const seek = "online seek --rated --clock 30+5";
  const printed = await Promise.all([ana(seek, column("a")), ben(seek, column("o"))]);

  assert.deepEqual(printed.map((text) => /You (win|lose)/.exec(text)[1]).sort(), ["lose", "win"]);
  assert.match(await ana("profile"), /Freestyle rating: (?!1500)\d+\?, games: 1/);
  assert.match(await ben("games"), /ana +Freestyle, 30\+5 +(won|lost) \(/);
});
