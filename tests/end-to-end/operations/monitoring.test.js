// What a host sees of a running server: its metrics and its log.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { eventually } from "../support/patience.js";
import { PASSWORD, startServer } from "../support/server.js";
import { seatAccounts } from "../support/table.js";

/** Each sample's value, by its name and labels. Every line must be one that Prometheus takes. */
async function metricsOf(server) {
  const { text, headers } = await server.rest().request("GET", "/metrics");
  assert.match(headers["content-type"], /^text\/plain; version=0\.0\.4/);

  const samples = {};
  let family;
  for (const line of text.replace(/\n$/, "").split("\n")) {
    if (line.startsWith("# HELP ")) continue;
    if (line.startsWith("# TYPE ")) {
      [, family] = /^# TYPE (\w+) (gauge|counter|histogram)$/.exec(line);
      continue;
    }

    const [, name, value] = /^(\w+(?:\{\w+="[^"]+"\})?) ([\d.e+-]+)$/.exec(line);
    assert.ok(name.startsWith(family) && !(name in samples), line);
    samples[name] = Number(value);
  }
  return samples;
}

test("the metrics count sockets, games, moves, commits, queues and refusals", async (t) => {
  const server = await startServer(t);
  const table = await seatAccounts(server);
  await table.play("h8 i9 j10");
  await table.white.refused("occupied", "move", { game: table.game, ply: 3, at: "h8" });
  await server.rest().refused("401 unauthorized", "GET", "/me");
  await table.black.ok("seek");

  const metrics = await metricsOf(server);

  assertFields(metrics, {
    sebaris_ready: 1,
    sebaris_sockets: 2,
    sebaris_games_in_play: 1,
    sebaris_games_loaded: 1,
    sebaris_games_to_index: 0,
    sebaris_seeks: 1,
    sebaris_move_seconds_count: 3,
    'sebaris_move_seconds_bucket{le="+Inf"}': 3,
    'sebaris_refusals_total{code="occupied"}': 1,
    'sebaris_refusals_total{code="unauthorized"}': 1,
    'sebaris_refusals_total{code="busy"}': 0,
    sebaris_queued_hashes: 0,
    sebaris_queued_replays: 0,
  });
  assert.ok(metrics.sebaris_commit_seconds_count >= 5 && metrics.sebaris_commit_seconds_sum > 0);
  assert.ok(metrics.process_resident_memory_bytes > 1e6);

  table.black.drop();
  await eventually("one socket", async () => (await metricsOf(server)).sebaris_sockets === 1);
});

for (const format of ["text", "json"]) {
  test(`the ${format} log has a line an entry, and no password or token`, async (t) => {
    const server = await startServer(t, { "log-format": format });
    const ana = await server.account("ana");
    await server.rest().request("POST", "/sessions", `{"name": "ana", "password": "${PASSWORD}`);
    await server.rest().request("GET", `/nowhere?token=${ana.token}`);
    await ana.sendRaw(`{"type": "hello", "token": "${ana.token}`);
    await server.admin("ban", "ana", "--reason", 'said "%v \\ {}" 五');
    await server.stop();

    const entries = server.log
      .trimEnd()
      .split("\n")
      .map((line) =>
        format === "json"
          ? JSON.parse(line)
          : /^(?<time>\S+) (?<level>\w+) (?<message>.*)$/.exec(line).groups,
      );

    for (const { time, level } of entries) {
      assert.equal(new Date(time).toISOString(), time);
      assert.equal(level, "info");
    }
    assert.ok(
      entries.some(({ message }) => message === 'admin: banned ana (#1): said "%v \\ {}" 五'),
    );
    assert.doesNotMatch(server.log, new RegExp(`${PASSWORD}|${ana.token}`));
  });
}
