// The load generator, at sizes too small to measure anything: its work must still fit the server's
// API and tables.
import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { outputOf, programPath, run, temporaryFolder } from "../support/programs.js";

const built = { skip: !existsSync(programPath("sebaris-load")) && "benchmarks are not built" };
const BRIEFLY = "--warm-up-s 0.01 --window-s 0.2";
const TIMED = `${BRIEFLY} --games 3 --interval-s 0.01`;

for (const [line, figure] of [
  [`throughput ${BRIEFLY} --games 2`, /^moves=[1-9]/m],
  [`soak ${TIMED}`, /^nothing lost: moves_checked=[1-9]/m],
  [`contention ${TIMED} --logins 1 --wins 2 --spectators 3`, /^new_wins=[12] /m],
  [`tournament ${TIMED}`, /^moves=[1-9].*\nresults=\d standings_read=[1-9]/m],
  ["fairness --percent 2 --window-s 0.2", /^load=lists move_p99_ms=\S+ must_be_under=50 /m],
  ["boards --small 30 --large 300 --requests 1", /^rating\/renju +around .* ratio=\d/m],
  ["startup --small 1 --large 30 --starts 1 --idle-s 0.01", /rss_ratio=\d/],
  [`explorer ${TIMED} --small 40 --large 80 --requests 1 --backlog 20`, /^behind_moves=[1-9]/m],
]) {
  const words = line.split(" ");

  test(`${words[0]} finds every answer right, and leaves no files`, built, async () => {
    const folder = temporaryFolder();

    assert.match(await outputOf("sebaris-load", [...words, "--folder", folder]), figure);
    assert.deepEqual(readdirSync(folder), []);
  });
}

test("a peer's figure is set beside ours, and a peer with none is an error", built, async () => {
  const memory = (peer) =>
    run("sebaris-load", ["memory", "--games", 2, "--folder", temporaryFolder(), "--peer", peer]);
  const [good, bad] = await Promise.all([memory("echo rss_kb_per_client=2"), memory("echo hello")]);

  const [, ours, ratio] = /^rss_kb_per_client=(\S+)\npeer_\w+=2 ratio=(\S+)/m.exec(good.stdout);
  assert.ok(Math.abs(ours / 2 - ratio) < 0.1, good.stdout);
  assert.equal(bad.status, 1);
  assert.match(bad.stderr, /the peer printed no rss_kb_per_client=NUMBER: hello/);
});
