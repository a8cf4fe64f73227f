// The backup that a host downloads.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createWriteStream, mkdirSync, readdirSync, statSync } from "node:fs";
import http from "node:http";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { test } from "node:test";

import { change } from "../support/database.js";
import { firstHost } from "../support/hosts.js";
import { outputOf, temporaryFolder } from "../support/programs.js";
import { PASSWORD, startCluster, startServer } from "../support/server.js";

const PROOF = { password: PASSWORD };

/** Gives the file's path, under the name that the server gave it. */
async function download(server, token) {
  const options = { method: "POST", headers: { authorization: `Bearer ${token}` }, agent: false };
  const request = http.request(`${server.url}/api/v1/admin/backup`, options);
  const [response] = await once(request.end(JSON.stringify(PROOF)), "response");

  const [, name] = response.headers["content-disposition"].match(/"(sebaris-\w+\.db)"/);
  const file = path.join(temporaryFolder(), name);
  await pipeline(response, createWriteStream(file));
  return file;
}

test("a backup takes a login and the password, and restores to a working server", async (t) => {
  const server = await startServer(t);
  const { rest, token } = await firstHost(server);
  const script = await rest.post("/me/tokens", { label: "script", with_role: true });
  await rest.refused("403 wrong_password", "POST", "/admin/backup", { password: "a guess" });
  await server.rest(script.token).refused("403 login_required", "POST", "/admin/backup", PROOF);

  const file = await download(server, token);

  assert.equal((await rest.get("/admin/log")).actions[0].action, "backup");
  assert.notEqual((await rest.get("/admin/overview")).backup.last_at, null);
  assert.ok(!readdirSync(path.dirname(server.database)).some((name) => name.includes("download")));

  const database = path.join(temporaryFolder(), "sebaris.db");
  await outputOf("sebaris-server", ["restore", file, "--database", database]);
  const restored = await startServer(t, { database });
  assert.equal((await restored.rest(token).get("/me")).role, "host");
});

test("a backup that cannot be written says so, and the log says why", async (t) => {
  const server = await startServer(t);
  const { rest } = await firstHost(server);
  mkdirSync(`${server.database}.download`);

  await rest.refused("409 backup_failed", "POST", "/admin/backup", PROOF);

  await server.stop();
  assert.match(server.log, /no backup was made: .* is not a file/);
});

test("a database is not downloaded while it holds over 256 MiB", async (t) => {
  const server = await startServer(t);
  const { rest, token } = await firstHost(server);
  const restartAfter = async (sql) => {
    await server.stop();
    change(server.database, `PRAGMA synchronous = OFF; ${sql}`);
    await server.start({ samePort: true });
  };

  await restartAfter(`CREATE TABLE ballast AS SELECT zeroblob(${257 * 2 ** 20})`);
  await rest.refused("409 backup_too_large", "POST", "/admin/backup", PROOF);

  await restartAfter("PRAGMA secure_delete = OFF; DROP TABLE ballast");
  assert.ok(statSync(await download(server, token)).size < 2 ** 20);
});

test("on PostgreSQL it points to pg_dump", async (t) => {
  const { rest } = await firstHost(await startCluster(t, {}, 1));

  const { detail } = await rest.refused("409 use_pg_dump", "POST", "/admin/backup", PROOF);

  assert.match(detail, /pg_dump/);
  assert.equal((await rest.get("/admin/overview")).backup.downloadable, false);
});
