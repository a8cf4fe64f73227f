import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { test } from "node:test";

import { DiagnosticSeverity, Parser } from "@asyncapi/parser";

import { asyncapi, checkAnswer, checkEvent, checkExchange, openapi } from "../support/contract.js";
import { outputOf, temporaryFolder } from "../support/programs.js";
import { startServer } from "../support/server.js";

const REDOCLY = createRequire(import.meta.url).resolve("@redocly/cli/bin/cli.js");

/** The licence is the project's, and the answer to a wrong method belongs to no route. */
const REDOCLY_RULES = `
extends: [recommended-strict]
rules: { info-license: "off", info-license-strict: "off", no-unused-components: "off" }
`;

test("the served OpenAPI description passes Redocly", async (t) => {
  const served = await (await startServer(t)).rest().get("/openapi.json");
  const cwd = temporaryFolder();
  const env = { REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" };
  writeFileSync(path.join(cwd, "openapi.json"), JSON.stringify(served, null, 2));
  writeFileSync(path.join(cwd, "redocly.yaml"), REDOCLY_RULES);

  await outputOf(process.execPath, [REDOCLY, "lint", "openapi.json"], { cwd, env });

  assert.deepEqual(served, openapi.document);
});

test("the served AsyncAPI description passes its parser", async (t) => {
  const served = await (await startServer(t)).rest().get("/asyncapi.json");

  const diagnostics = await new Parser().validate(JSON.stringify(served));

  assert.deepEqual(
    diagnostics.filter(({ severity }) => severity <= DiagnosticSeverity.Warning),
    [],
  );
  assert.deepEqual(served, asyncapi.document);
});

test("the OpenAPI description leads to the server that it came from, under any path", () => {
  const { servers, paths } = openapi.document;
  const from = ([{ url }]) => new URL(url, "https://club.example/gomoku/api/v1/openapi.json").href;

  assert.equal(from(servers), "https://club.example/gomoku/api/v1");
  assert.equal(from(paths["/healthz"].servers), "https://club.example/gomoku/");
});

test("the two descriptions agree on the schemas that they share", () => {
  const [rest, socket] = [openapi, asyncapi].map(({ document }) => document.components.schemas);
  const shared = Object.keys(socket).filter((name) => name in rest);

  assert.ok(shared.includes("GameState"));
  for (const name of shared) assert.deepEqual(socket[name], rest[name], name);
});

test("every route of the API, and the socket, take the protocol's version", () => {
  const { paths, components } = openapi.document;
  const routes = Object.values(paths)
    .filter(({ servers }) => !servers)
    .flatMap(Object.values);
  const { query } = asyncapi.document.channels.socket.bindings.ws;

  assert.ok(routes.length > 0);
  for (const { operationId, parameters } of routes) {
    assert.ok(
      parameters.some((it) => openapi.resolve(it).name === "protocol"),
      operationId,
    );
  }
  assert.deepEqual(query.properties.protocol, components.parameters.Protocol.schema);
});

test("every message has an example that fits it", () => {
  for (const [key, { payload, examples }] of Object.entries(
    asyncapi.document.components.messages,
  )) {
    asyncapi.assertExact(payload, examples[0].payload, key);
  }
});

test("clients are left room for later fields and codes, but tests are not", () => {
  const { endedEvent } = asyncapi.document.components.messages;
  const ended = endedEvent.examples[0].payload;
  const later = [
    { mood: "calm" },
    { reason: "flood" },
    { clocks: { ...ended.clocks, tide_ms: 1 } },
  ];

  for (const change of later) {
    asyncapi.assertAllowed(endedEvent.payload, { ...ended, ...change }, "a later event");
    assert.throws(() => checkEvent({ ...ended, ...change }), /not as described/);
  }

  const teapot = { status: 418, headers: { "access-control-allow-origin": "*" } };
  const refusal = { type: "error", id: 1, code: "occupied", message: "No." };
  assert.throws(() => checkEvent({ type: "flood" }), /not described/);
  assert.throws(() => checkExchange({ method: "GET", route: "/info" }, teapot), /not described/);
  assert.throws(() => checkAnswer({ type: "ping", id: 1 }, refusal), /not described/);
});
