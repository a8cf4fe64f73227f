import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { PASSWORD, startServer } from "../support/server.js";

test("a personal token plays as its owner, and is listed without its secret", async (t) => {
  const server = await startServer(t);
  const ana = await server.register("ana");

  const { token, ...listed } = await ana.rest.post("/me/tokens", { label: `my "bot" <五>` });
  const script = await server.player(token);

  assert.equal(script.name, "ana");
  await script.ok("create");
  assert.equal(listed.label, `my "bot" <五>`);
  assert.deepEqual(await ana.rest.get("/me/tokens"), { tokens: [listed] });
});

test("only its owner can revoke a token, and that closes its sockets", async (t) => {
  const server = await startServer(t);
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const { id, token } = await ana.rest.post("/me/tokens", { label: "script" });
  const script = await server.player(token);

  await ben.rest.refused("404 not_found", "DELETE", `/me/tokens/${id}`);
  await script.rest.get("/me");
  await ana.rest.delete(`/me/tokens/${id}`);

  await script.next("logged_out");
  await script.closed();
  await script.rest.refused("401 unauthorized", "GET", "/me");
  await ana.rest.refused("404 not_found", "DELETE", `/me/tokens/${id}`);
  await ana.rest.refused("404 not_found", "DELETE", "/me/tokens/nonsense");
  assert.deepEqual(await ana.rest.get("/me/tokens"), { tokens: [] });
});

test("neither a personal token nor a guest can manage an account", async (t) => {
  const server = await startServer(t);
  const ana = await server.register("ana");
  const { id, token } = await ana.rest.post("/me/tokens", { label: "script" });
  const guest = await server.guest();
  const requests = [
    ["PUT", "/me/password", { current_password: PASSWORD, password: "an open four" }],
    ["POST", "/me/bot"],
    ["GET", "/me/tokens"],
    ["POST", "/me/tokens", { label: "another" }],
    ["DELETE", `/me/tokens/${id}`],
    ["GET", "/me/export"],
    ["DELETE", "/me", { password: PASSWORD }],
  ];

  for (const request of requests) {
    await server.rest(token).refused("403 login_required", ...request);
    await guest.rest.refused("403 account_required", ...request);
  }
});

test("a token outlives a change of password and a logout", async (t) => {
  const server = await startServer(t);
  const ana = await server.register("ana");
  const { token } = await ana.rest.post("/me/tokens", { label: "script" });

  await ana.rest.put("/me/password", { current_password: PASSWORD, password: "an open four" });
  await ana.rest.delete("/sessions/current");

  assertFields(await server.rest(token).get("/me"), { name: "ana" });
});

test("a label is one line of 1 to 60 characters", async (t) => {
  const server = await startServer(t);
  const ana = await server.register("ana");

  for (const label of ["", "x".repeat(61), "two\nlines", "\u001b[2J"]) {
    await ana.rest.refused("422 invalid_label", "POST", "/me/tokens", { label });
  }
  await ana.rest.post("/me/tokens", { label: "五".repeat(60) });
});
