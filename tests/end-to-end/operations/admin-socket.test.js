// How `admin` finds the server that is using an SQLite file.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, mkdirSync, statSync } from "node:fs";
import net from "node:net";
import path from "node:path";
import { test } from "node:test";

import { eventually } from "../support/patience.js";
import { run, temporaryFolder } from "../support/programs.js";
import { startServer } from "../support/server.js";

test("the socket is its owner's alone, and goes with the server", async (t) => {
  const server = await startServer(t);
  const socket = `${server.database}.sock`;

  assert.equal(statSync(socket).mode & 0o777, 0o600);
  await server.admin("chat", "off");
  await eventually("the action in the log", () => /admin: turned chat off/.test(server.log));

  await server.stop();
  assert.ok(!existsSync(socket));
});

test("a mistyped admin command is named", async () => {
  const { status, stderr } = await run("sebaris-server", ["admin", "bann", "ana"]);

  assert.equal(status, 2);
  assert.match(stderr, /not expected: bann\n/);
});

test("a path too long for a socket's address works too", async (t) => {
  const folder = path.join(temporaryFolder(), "long".repeat(40));
  mkdirSync(folder);
  const server = await startServer(t, { database: path.join(folder, "sebaris.db") });

  assert.equal(await server.admin("chat"), "on");
});

test("a caller that says nothing, or nonsense, keeps nobody out", async (t) => {
  const server = await startServer(t);
  const connect = () =>
    net
      .connect(`${server.database}.sock`)
      .on("error", () => {})
      .resume();
  const [silent, babbling] = [connect(), connect()];
  t.after(() => silent.destroy());

  await once(babbling.end("ban everyone"), "close");

  assert.equal(await server.admin("chat"), "on");
});

test("a mistyped database is not made", async () => {
  const database = path.join(temporaryFolder(), "sebaris.bd");

  const { status, stderr } = await run("sebaris-server", ["admin", "list", "--database", database]);

  assert.equal(status, 1);
  assert.match(stderr, /There is no database at .*sebaris\.bd/);
  assert.ok(!existsSync(database));
});
