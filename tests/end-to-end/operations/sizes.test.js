// The sizes in docs/limits.md: what just fits is taken, and one more gets the stated refusal.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { eventually } from "../support/patience.js";
import { head, RawConnection } from "../support/raw.js";
import { startServer } from "../support/server.js";
import { seatGuests } from "../support/table.js";

const KIB = 1024;
/** It needs no hash, and `422 invalid_name` shows that it was read. */
const REGISTRATION = '{"name":"","password":""}';

async function ask(t, server, request) {
  const connection = await RawConnection.open(t, server);
  connection.send(request);

  return [await connection.status(), connection];
}

test("a request's address and headers may be 16 KiB", async (t) => {
  const server = await startServer(t);
  const inHeader = (padding) => head("GET", "/api/v1/info", { "X-Padding": padding });
  const inAddress = (padding) => head("GET", `/api/v1/info?${padding}`);

  for (const requestWith of [inHeader, inAddress]) {
    const padding = "x".repeat(16 * KIB - requestWith("").length);
    const [fits] = await ask(t, server, requestWith(padding));
    const [over, connection] = await ask(t, server, requestWith(`${padding}x`));

    assert.deepEqual([fits, over], [200, 431]);
    await connection.reads(/"code":"too_large"/);
  }
});

test("a body may be 64 KiB, and a longer one is refused before it is sent", async (t) => {
  const server = await startServer(t);
  const rest = server.rest();
  const post = (headers) => head("POST", "/api/v1/accounts", headers);
  const chunk = `400\r\n${" ".repeat(KIB)}\r\n`;

  await rest.refused("422 invalid_name", "POST", "/accounts", REGISTRATION.padEnd(64 * KIB));
  await rest.refused("413 too_large", "POST", "/accounts", REGISTRATION.padEnd(64 * KIB + 1));

  const [announced] = await ask(t, server, post({ "Content-Length": 2 ** 40 }));
  const [chunked] = await ask(
    t,
    server,
    post({ "Transfer-Encoding": "chunked" }) + chunk.repeat(65),
  );
  assert.deepEqual([announced, chunked], [413, 413]);
});

test("JSON may be nested 16 levels deep", async (t) => {
  const server = await startServer(t);
  const [rest, socket] = [server.rest(), await server.connect()];
  const nested = (object, levels) =>
    `${object.slice(0, -1)},"x":${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}}`;
  const ping = '{"type":"ping","id":1}';

  await rest.refused("422 invalid_name", "POST", "/accounts", nested(REGISTRATION, 16));
  await rest.refused("400 bad_request", "POST", "/accounts", nested(REGISTRATION, 17));
  assertFields(await socket.sendRaw(nested(ping, 17)), { code: "bad_message" });
  assertFields(await socket.sendRaw(nested(ping, 16)), { type: "ok" });
});

test("a WebSocket message may be 16 KiB, and others play on past a longer one", async (t) => {
  const server = await startServer(t);
  const table = await seatGuests(server);
  const socket = await server.connect();
  const ping = (bytes) => socket.sendRaw('{"type":"ping","id":1}'.padEnd(bytes));

  assertFields(await ping(16 * KIB), { type: "ok" });
  await assert.rejects(ping(16 * KIB + 1), /closed \(1009\)/);

  await table.play("h8");
});

test("an address may hold 1,000 connections", async (t) => {
  const server = await startServer(t);
  const request = head("GET", "/healthz");
  const held = [];
  while (held.length < 1000) held.push(await RawConnection.open(t, server));

  const [status, refused] = await ask(t, server, request);
  held.at(-1).send(request);

  assert.deepEqual([await held.at(-1).status(), status], [200, 503]);
  assert.match(refused.text, /^Retry-After: \d+/im);

  held[0].close();
  await eventually("room for another", async () => (await ask(t, server, request))[0] === 200);
});
