import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { Program, programPath, run, temporaryFolder } from "../support/programs.js";
import { startServer } from "../support/server.js";
import { seatAccounts } from "../support/table.js";

const NOBODY = 65_534;

/** The server must give up, with a message that has `cause` in it. */
async function refusesToStart(
  cause,
  { listen = "127.0.0.1:0", database, program = "sebaris-server", ...options },
) {
  const { status, stderr } = await run(
    program,
    ["--listen", listen, "--database", database],
    options,
  );

  assert.equal(status, 1, stderr);
  assert.match(stderr, cause);
  return stderr;
}

const newDatabase = () => path.join(temporaryFolder(), "sebaris.db");

for (const signal of ["SIGTERM", "SIGINT"]) {
  test(`${signal} says goodbye to sockets, and play goes on at the same port`, async (t) => {
    const server = await startServer(t);
    const table = await seatAccounts(server);
    await table.play("h8 i9");
    await table.black.ok("create", { computer: "expert", color: "white" });

    await server.stop(signal);
    assert.equal(await table.black.closed(), 1001);
    await server.start({ samePort: true });

    const ana = await server.player(table.black.token);
    await ana.ok("move", { game: table.game, ply: 2, at: "h9" });
  });
}

test("it says that it is healthy and ready, and what it is", async (t) => {
  const publicUrl = "https://club.example/gomoku/";
  const rest = (await startServer(t, { "public-url": publicUrl })).rest();

  const info = await rest.get("/info");

  assert.deepEqual(await rest.get("/healthz"), { status: "ok" });
  assert.deepEqual(await rest.get("/readyz"), { status: "ok" });
  assert.ok(info.editions.includes(info.edition));
  assert.ok(info.public_url.startsWith(publicUrl.slice(0, -1)));
  assert.ok((await run("sebaris-server", ["--version"])).stdout.includes(info.version));
});

test("the environment can stand in for flags", async () => {
  const env = { SEBARIS_LISTEN: "127.0.0.1:0", SEBARIS_DATABASE: newDatabase() };
  const server = new Program("sebaris-server", [], { env, cwd: temporaryFolder() });

  const [, port] = await server.prints(/listening on http:\/\/127\.0\.0\.1:(\d+)\D/);
  server.signal("SIGTERM");

  assertFields(await server.exit(), { status: 0 });
  assert.notEqual(port, "8080");
  assert.match(readFileSync(env.SEBARIS_DATABASE, "latin1"), /^SQLite format 3/);
});

test("a bad variable is named, and nothing is started", async () => {
  const cwd = temporaryFolder();
  const bad = {
    SEBARIS_DATABASE: "postgersql://ana:secret@db/sebaris",
    SEBARIS_LOG_FORMAT: "xml",
    SEBARIS_CLAIM_WAIT_S: "0",
    SEBARIS_BACKUPS_KEPT: "many",
    SEBARIS_NO_RATE_LIMITS: "perhaps",
    SEBARIS_PUBLIC_URL: "example.org",
    SEBARIS_TRUSTED_PROXIES: "127.0.0.1,proxy",
  };

  for (const [name, value] of Object.entries(bad)) {
    const env = { SEBARIS_LISTEN: "127.0.0.1:0", [name]: value };
    const { status, stderr } = await run("sebaris-server", [], { env, cwd });

    assert.equal(status, 2, stderr);
    assert.ok(stderr.includes(name) && !stderr.includes("secret"), stderr);
  }
  assert.deepEqual(readdirSync(cwd), []);

  for (const [program, args, name] of [
    ["sebaris-server", [], "SEBARIS_LISTEN"],
    ["sebaris", ["leaderboard"], "SEBARIS_SERVER"],
  ]) {
    const { stderr } = await run(program, args, { env: { [name]: "no such" }, cwd });
    assert.ok(stderr.includes(name), stderr);
  }
});

test("a flag wins over its variable, even a bad one", async (t) => {
  const server = await startServer(t, { "log-format": "text" }, { SEBARIS_LOG_FORMAT: "xml" });

  assert.deepEqual(await server.rest().get("/healthz"), { status: "ok" });
});

test("a wrong flag is named", async () => {
  for (const args of [["--nonsense"], ["--listen", "127.0.0.1:99999"]]) {
    const { status, stderr } = await run("sebaris-server", args, { cwd: temporaryFolder() });

    assert.ok(status === 1 || status === 2, `${args} ended with ${status}`);
    assert.ok(stderr.includes(args.at(-1)), stderr);
  }
});

test("a port in use is named", async (t) => {
  const { address } = await startServer(t);

  const message = await refusesToStart(/in use/i, { listen: address, database: newDatabase() });

  assert.ok(message.includes(address));
});

test("a database that cannot be written is named", async () => {
  // Root may write anywhere, so it runs a copy of the program as another user.
  const folder = temporaryFolder();
  const [program, database] = ["server", "sebaris.db"].map((name) => path.join(folder, name));
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  copyFileSync(programPath("sebaris-server"), program);
  chmodSync(path.dirname(folder), 0o711);
  chmodSync(folder, 0o555);

  const message = await refusesToStart(/permission|writ/i, { program, database, ...user }).finally(
    () => chmodSync(folder, 0o700),
  );

  assert.ok(message.includes(folder));
});

test("a file that is not a database is named, and left as it was", async () => {
  const database = newDatabase();
  const text = "The club meets on Fridays.\n".repeat(500);
  writeFileSync(database, text);

  const message = await refusesToStart(/not a .*database|damaged/i, { database });

  assert.ok(message.includes(database));
  assert.equal(readFileSync(database, "utf8"), text);
});

test("a database from a newer version is refused, and left as it was", async (t) => {
  const server = await startServer(t);
  const { database } = server;
  await server.register("ana");
  await server.stop();
  const version = Number(execFileSync("sqlite3", [database, "PRAGMA user_version"]));
  execFileSync("sqlite3", [database, `PRAGMA user_version = ${version + 1}`]);
  const before = readFileSync(database);

  await refusesToStart(/newer/i, { database });

  assert.ok(readFileSync(database).equals(before));
});
