// Nothing that a release described is removed or narrowed: routes, messages, subcommands and flags.
import assert from "node:assert/strict";
import { test } from "node:test";

import { asyncapi, openapi } from "../end-to-end/support/contract.js";
import { breaksBetween } from "./support/descriptions.js";
import { releases } from "./support/releases.js";
import { usageOf } from "./support/usage.js";

test("there is a release to compare with", () => {
  assert.ok(releases.some(({ version }) => version === "0.1.0"));
});

for (const release of releases) {
  for (const [name, { document }] of Object.entries({ openapi, asyncapi })) {
    test(`the server's ${name}.json keeps all that ${release.version} described`, () => {
      assert.deepEqual(breaksBetween(release.readJson(`${name}.json`), document), []);
    });
  }

  for (const program of ["sebaris", "sebaris-server"]) {
    test(`${program} keeps every subcommand and flag of ${release.version}`, async () => {
      const released = String(release.read(`usage/${program}.txt`))
        .trim()
        .split("\n");
      const today = new Set(await usageOf(program));

      const lost = released.filter((line) => !today.has(line));
      assert.deepEqual(lost, []);
    });
  }
}
