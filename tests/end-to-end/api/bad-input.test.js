import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { PASSWORD, startServer } from "../support/server.js";

const NOT_OBJECTS = [
  "{",
  "not json",
  "[]",
  "null",
  '"text"',
  "{} {}",
  '{"a":1e999}',
  '{"a":"\\ud800"}',
  "[".repeat(8000),
  '{"a":'.repeat(1500) + "1" + "}".repeat(1500),
];

test("a body that is not a JSON object is a bad request", async (t) => {
  const rest = (await startServer(t, { "no-rate-limits": true })).rest();
  const notUtf8 = Buffer.from('{"name":"\xff\xfe","password":"five in a row"}', "latin1");

  for (const body of ["", notUtf8, ...NOT_OBJECTS]) {
    await rest.refused("400 bad_request", "POST", "/accounts", body);
  }
});

test("a missing or mistyped field is named, and an unknown one is ignored", async (t) => {
  const rest = (await startServer(t)).rest();
  const good = { name: "ana", password: PASSWORD };

  for (const change of [{ name: 7 }, { name: null }, { password: [PASSWORD] }, { bot: "yes" }]) {
    const { detail } = await rest.refused("400 bad_request", "POST", "/accounts", {
      ...good,
      ...change,
    });
    assert.match(detail, new RegExp(Object.keys(change)[0]));
  }
  await rest.post("/accounts", { ...good, bot: null, from_a_later_version: true });
});

test("a body is read as JSON whatever type it claims, as curl -d sends it", async (t) => {
  const rest = (await startServer(t)).rest();
  const headers = { "content-type": "application/x-www-form-urlencoded" };

  const answer = await rest.request(
    "POST",
    "/accounts",
    { name: "ana", password: PASSWORD },
    headers,
  );

  assert.equal(answer.status, 201);
});

test("an unknown route and a wrong method are problems too", async (t) => {
  const rest = (await startServer(t)).rest();

  for (const route of ["", "/", "/nonsense", "/games", "/games/x/y/z"]) {
    await rest.refused("404 not_found", "GET", route);
  }
  for (const name of ["%00", "%ff", "a%2Fb", "%27%20OR%201=1", "%25", "x".repeat(5000)]) {
    const { status } = await rest.request("GET", `/players/${name}`);
    assert.ok(status === 404 || status === 400, `${name} got ${status}`);
  }

  const { status, headers } = await rest.request("PUT", "/me");
  assert.equal(status, 405);
  assert.match(headers.allow, /GET, HEAD/);
  assert.match(headers.allow, /DELETE/);
});

test("any site may call the API, with no cookies", async (t) => {
  const server = await startServer(t);
  const origin = "https://club.example";
  const preflight = {
    origin,
    "access-control-request-method": "DELETE",
    "access-control-request-headers": "authorization,content-type",
  };

  // The client checks Access-Control-Allow-Origin on every answer, errors included.
  const { status, headers } = await server.rest().request("OPTIONS", "/me", undefined, preflight);
  const made = await server
    .rest()
    .request("POST", "/accounts", { name: "ana", password: PASSWORD });

  assert.equal(status, 204);
  assert.match(headers["access-control-allow-methods"], /DELETE/);
  assert.match(headers["access-control-allow-headers"], /authorization/i);
  assert.match(headers["access-control-allow-headers"], /content-type/i);
  assert.match(made.headers["access-control-expose-headers"], /retry-after/i);
  assert.equal(made.headers["set-cookie"], undefined);
  await server.guest({ headers: { origin } });
});

test("a message that is not a command is refused, and the socket stays open", async (t) => {
  const socket = await (await startServer(t, { "no-rate-limits": true })).guest();
  const withNoId = ['{"type":"ping"}', '{"type":"ping","id":{}}', '{"type":"ping","id":1.5}'];

  for (const text of ["", ...NOT_OBJECTS, ...withNoId]) {
    assertFields(await socket.sendRaw(text), { type: "error", code: "bad_message", id: null });
  }
  assertFields(await socket.sendRaw('{"id":"x"}'), { code: "bad_message", id: "x" });

  await socket.refused("bad_message", "dance");
  await socket.ok("ping", { id: 'any "text" 五', from_a_later_version: true });
  await socket.ok("ping", { id: -7 });
});

test("a command's missing or mistyped field is named", async (t) => {
  const socket = await (await startServer(t)).guest();
  const move = { game: "x", ply: 0, at: "h8" };
  const cases = [
    ["game", "join", {}],
    ["ply", "move", { ...move, ply: -1 }],
    ["ply", "move", { ...move, ply: "0" }],
    ["at", "move", { ...move, at: [7, 7] }],
    ["rule", "create", { rule: "go" }],
    ["color", "create", { color: "red" }],
    ["increment_s", "create", { clock: { initial_s: 60 } }],
    ["rated", "seek", { rated: 1 }],
    ["since", "watch", { game: "x", since: "now" }],
    ["what", "offer", { game: "x", what: "tea" }],
  ];

  for (const [field, type, fields] of cases) {
    assert.match((await socket.refused("bad_message", type, fields)).message, new RegExp(field));
  }
});

test("only ping and watching work before hello", async (t) => {
  const server = await startServer(t);
  const { game } = await (await server.guest()).ok("create");
  const socket = await server.connect();

  await socket.refused("unauthorized", "hello", { token: "nonsense" });
  for (const type of ["create", "seek", "cancel_seek", "join", "resign", "chat"]) {
    await socket.refused("unauthorized", type, { game, text: "hello" });
  }

  await socket.ok("ping");
  await socket.ok("watch", { game });
  await socket.ok("hello");
  await socket.ok("join", { game });
});
