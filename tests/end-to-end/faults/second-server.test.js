import assert from "node:assert/strict";
import { linkSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Club } from "../support/club.js";
import { run, temporaryFolder } from "../support/programs.js";
import { startServer } from "../support/server.js";

test("a second server is refused under any name for the file, and disturbs no game", async (t) => {
  const server = await startServer(t, { "no-rate-limits": true });
  const club = await Club.open(server);
  const folder = temporaryFolder();
  symlinkSync(server.database, path.join(folder, "link.db"));
  symlinkSync(path.dirname(server.database), path.join(folder, "data"));
  linkSync(server.database, path.join(folder, "hard.db"));
  // A host may take it for stale.
  rmSync(`${server.database}.lock`);

  for (const name of [server.database, "link.db", "hard.db", "data/sebaris.db"]) {
    await club.play(20);
    const flags = ["--listen", "127.0.0.1:0", "--database", name];
    const { status, stderr } = await run("sebaris-server", flags, { cwd: folder });

    assert.equal(status, 1, stderr);
    assert.match(stderr, /Another Sebaris server is using/);
  }

  await Promise.all([club.pause(), server.kill()]);
  await club.comeBack();
  await club.finish();
});
