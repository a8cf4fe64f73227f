// Holds real traffic to the two API descriptions, and notes which of their parts it has exercised.
import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";

import { Description } from "./description.js";
import { Node } from "./node.js";
import { temporaryFolder } from "./programs.js";

/** Asks a server that serves nobody else, so that no test's counts or rates are disturbed. */
async function published(...files) {
  const server = new Node({ database: path.join(temporaryFolder(), "sebaris.db") });
  const download = async (file) => {
    const request = http.get(`http://${server.address}/api/v1/${file}`, { agent: false });
    const [response] = await once(request, "response");
    assert.equal(response.statusCode, 200, `the server has no ${file}:\n${server.log}`);
    return new Description(await json(response));
  };

  await server.start();
  return Promise.all(files.map(download)).finally(() => server.stop());
}

export const [openapi, asyncapi] = await published("openapi.json", "asyncapi.json");

const METHODS = ["get", "post", "put", "delete"];
const PROBLEM = "application/problem+json";

const routes = Object.entries(openapi.document.paths).flatMap(([template, item]) =>
  METHODS.filter((method) => item[method]).map((method) => ({
    name: `${method.toUpperCase()} ${template}`,
    pattern: new RegExp(`^${method} ${template.replace(/\{\w+\}/g, "[^/?]+")}(\\?|$)`, "i"),
    ...item[method],
  })),
);

const typeOf = (message) => asyncapi.resolve(message).name;
const operations = Object.values(asyncapi.document.operations);

/** The operations that the server receives, by the command's `type`. */
const commands = new Map(
  operations
    .filter(({ action }) => action === "receive")
    .map((operation) => [typeOf(operation.messages[0]), operation]),
);

/** The messages that the server sends unasked, by their `type`. */
const events = new Map(
  operations
    .filter(({ action }) => action === "send")
    .flatMap(({ messages }) => messages)
    .map((message) => [typeOf(message), asyncapi.resolve(message)]),
);

const exercised = new Set();

/** The described routes and commands that have not succeeded, and events that have not come. */
export function unexercised() {
  return [
    ...routes.map(({ name }) => name),
    ...[...commands.keys()].map((type) => `command ${type}`),
    ...[...events.keys()].map((type) => `event ${type}`),
  ].filter((name) => !exercised.has(name));
}

export function checkExchange({ method, route, body }, answer) {
  const what = `${method} ${route} → ${answer.status}`;
  assert.equal(answer.headers["access-control-allow-origin"], "*", `${what} is closed to CORS`);
  if (method === "OPTIONS" || method === "HEAD") return;

  const described = routes.find(({ pattern }) => pattern.test(`${method} ${route}`));
  const { NotFound, MethodNotAllowed, BadRequest } = openapi.document.components.responses;
  const responses = described?.responses ?? {
    400: BadRequest,
    404: NotFound,
    405: MethodNotAllowed,
  };

  assert.ok(responses[answer.status], `${what} is not described: ${answer.text}`);
  checkResponse(what, openapi.resolve(responses[answer.status]), answer);
  if (answer.status >= 300) return;

  if (body && described.requestBody) {
    const { schema } = described.requestBody.content["application/json"];
    openapi.assertAllowed(schema, body, `the body of ${what}`);
  }
  exercised.add(described.name);
}

function checkResponse(what, response, { status, headers, text, body }) {
  for (const [name, header] of Object.entries(response.headers ?? {})) {
    const isRequired = openapi.resolve(header).required;
    assert.ok(!isRequired || headers[name.toLowerCase()], `${what} has no ${name}`);
  }

  if (!response.content) {
    assert.equal(text, "", `${what} has a body`);
    return;
  }

  const [mediaType] = String(headers["content-type"]).split(";");
  const content = response.content[mediaType];
  assert.ok(content, `${what} is not described as ${mediaType}`);
  openapi.assertExact(content.schema, body ?? text, what);

  if (mediaType === PROBLEM) {
    assert.equal(body.status, status, `${what} has another status in its body`);
    assert.ok(content.examples[body.code], `${what} is not described with the code ${body.code}`);
  }
}

/** `command` is null for a message that the client did not make itself. */
export function checkAnswer(command, answer) {
  const { error } = asyncapi.document.components.messages;
  const operation = commands.get(command?.type);
  const what = `the answer to ${command?.type}`;

  if (answer.type === "error") {
    const codes = [...error["x-common-codes"], ...(operation?.["x-error-codes"] ?? [])];
    asyncapi.assertExact(error.payload, answer, what);
    assert.ok(!command || codes.includes(answer.code), `${what} is not described: ${answer.code}`);
  } else if (command) {
    assert.ok(operation, `the command ${command.type} is not described`);
    asyncapi.assertAllowed(asyncapi.resolve(operation.messages[0]).payload, command, command.type);
    asyncapi.assertExact(asyncapi.resolve(operation.reply.messages[0]).payload, answer, what);
    exercised.add(`command ${command.type}`);
  }
}

export function checkEvent(event) {
  assert.ok(events.has(event.type), `the event ${event.type} is not described`);
  asyncapi.assertExact(events.get(event.type).payload, event, `the event ${event.type}`);
  exercised.add(`event ${event.type}`);
}
