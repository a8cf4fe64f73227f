import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { Club } from "../support/club.js";
import { Machine } from "../support/machine.js";
import { eventually } from "../support/patience.js";
import { head, RawConnection } from "../support/raw.js";
import { PASSWORD } from "../support/server.js";
import { BLACK_WINS } from "../support/table.js";

const SPARE_DESCRIPTORS = 10;

test("with no descriptors left games go on, and newcomers wait for one", async (t) => {
  const server = await new Machine().startServer(t, { "no-rate-limits": true });
  const club = await Club.open(server);
  const early = await RawConnection.open(t, server);
  const [black, white] = [await server.guest(), await server.guest()];
  await club.play(60);

  const limit = readdirSync(`/proc/${server.pid}/fd`).length + SPARE_DESCRIPTORS;
  execFileSync("prlimit", ["--pid", String(server.pid), `--nofile=${limit}:`]);
  const crowd = await Promise.all(
    Array.from({ length: limit }, () => RawConnection.open(t, server)),
  );
  await eventually("the log to name the cause", () => /Too many open files/.test(server.log));
  const late = await RawConnection.open(t, server);
  late.send(head("GET", "/readyz"));

  // Writing, the engine and hashing all do without a new descriptor.
  for (let count = 0; count < 30; count++) {
    const { game } = await black.ok("create", { color: "black" });
    await white.ok("join", { game });
    for (const [ply, at] of BLACK_WINS.split(" ").entries()) {
      await [black, white][ply % 2].ok("move", { game, ply, at });
    }
    await white.next("ended", { game });
  }
  const { game } = await black.ok("create", { computer: "normal", color: "white" });
  await black.next("moved", { game });
  const body = JSON.stringify({ name: "carl", password: PASSWORD });
  early.send(head("POST", "/api/v1/accounts", { "Content-Length": body.length }) + body);
  assert.equal(await early.status(), 201);
  assert.equal(late.text, "");

  crowd.forEach((connection) => connection.close());
  assert.equal(await late.status(), 200);
  await club.play(60);
  await club.finish();
});
