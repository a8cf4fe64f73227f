// Today's terminal opens a home that a release left, and carries on with all that is in it.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Device } from "../client-cli/support/device.js";
import { assertFields } from "../end-to-end/support/fields.js";
import { assertKept } from "./support/kept.js";
import { releases } from "./support/releases.js";
import { startServerOf } from "./support/stored-server.js";

function filesIn(folder) {
  return readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name));
}

/** A copy of the home, whose files name `server` in place of the one at which it was pinned. */
function deviceFrom(release, server) {
  const { url } = release.readJson("terminal/facts.json");
  const device = new Device();
  cpSync(release.pathOf("terminal/home"), device.home, { recursive: true });

  for (const file of filesIn(device.home).filter((name) => name.endsWith(".json"))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(url, server.url));
  }
  return device;
}

/** Fails on any complaint, such as one about a damaged file. */
async function inEnglish(device, command, lines) {
  const { status, stdout, stderr } = await device.run(`${command} --lang en`, lines);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout;
}

for (const release of releases) {
  const { url, history, restOfSavedGame } = release.readJson("terminal/facts.json");

  test(`a home from ${release.version}`, async (t) => {
    const server = await startServerOf(t, release, "terminal");
    const device = deviceFrom(release, server);
    const pointsOnServer = async () => (await server.rest().get("/players/tina")).points;

    await t.test("has its history and its language", async () => {
      const today = (await device.ok("history --json")).replaceAll(server.url, url);

      assertKept(JSON.parse(today), history, "history");
      assert.match(await device.ok("lesson --list"), /Awasi tiga terbuka/);
    });

    await t.test("has its solved puzzle, its finished lesson and its missed win", async () => {
      assert.match(await inEnglish(device, "puzzle --list"), /Grade 1: .* \(1 of \d+ solved\)/);
      assert.match(await inEnglish(device, "lesson --list"), /^1\. .*\(done\)\n2\. [^(]*$/);
      assert.match(await inEnglish(device, "puzzle --mine", ["l8"]), /Solved!/);
    });

    await t.test("is logged in, and has the account's win and the guest's paid once", async () => {
      assert.equal(await pointsOnServer(), 10);

      for (const round of ["first", "second"]) {
        await inEnglish(device, "sync");
        assert.equal(await pointsOnServer(), 30, `after the ${round} sync`);
      }
      assertFields(await device.json("history --json"), { points: 30, unsent: 0 });
    });

    await t.test("resumes its game against the computer, which still earns points", async () => {
      assert.match(await inEnglish(device, "play --level easy", restOfSavedGame), /You win/);

      await inEnglish(device, "sync");
      assert.equal(await pointsOnServer(), 40);
    });

    await t.test("resumes its game between two players, in the middle of Swap2", async () => {
      const command = "play --two-players --rule renju --opening swap2";
      const printed = await inEnglish(device, command, ["a1", "b3", "white"]);

      assert.match(printed, /Resuming[^]*Player 2 plays b3[^]*Player 1 takes White/);
    });

    await t.test("has had no file set aside", () => {
      const damaged = filesIn(device.home).filter((name) => name.endsWith(".damaged"));
      assert.deepEqual(damaged, []);
    });
  });
}
