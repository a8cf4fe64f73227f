// The checks themselves: each must find a break that is planted in a copy of what was released,
// and let a harmless change pass.
import assert from "node:assert/strict";
import { test } from "node:test";

import { breaksBetween } from "./support/descriptions.js";
import { assertKept } from "./support/kept.js";
import { Release } from "./support/releases.js";

const release = new Release("0.1.0");

/** `change` gets a copy of a description, and the short names below for its parts. */
function breaksAfter(name, change) {
  const today = release.readJson(name);
  change({ ...today, ...today.components });
  return breaksBetween(release.readJson(name), today).join("\n");
}

const drop = (list, item) => list.splice(list.indexOf(item), 1);
const fieldsOf = (message) => message.payload.properties;

const REST_BREAKS = {
  "GET /lobby is gone": ({ paths }) => delete paths["/lobby"],
  "DELETE /me is gone": ({ paths }) => delete paths["/me"].delete,
  "GET /healthz under ../.. is gone": ({ paths }) => delete paths["/healthz"].servers,
  "GET /lobby with no login is gone": ({ paths }) =>
    paths["/lobby"].get.security.push({ login: [] }),
  "GET /me with personalToken is gone": ({ paths }) => paths["/me"].get.security.pop(),
  "$.query.around is gone": ({ paths }) => paths["/leaderboard"].get.parameters.pop(),
  "$.query.cursor is newly required": ({ parameters }) => (parameters.Cursor.required = true),
  "$.query.limit has a stricter maximum": ({ parameters }) =>
    (parameters.Limit.schema.maximum = 50),
  "$.query.limit has another default": ({ parameters }) => (parameters.Limit.schema.default = 10),
  "$.path.0 has a stricter pattern": ({ parameters }) => (parameters.GameId.schema.pattern = "^a"),
  "POST /me/bot: $.body is newly required": ({ paths }) =>
    (paths["/me/bot"].post.requestBody = paths["/sessions"].post.requestBody),
  "$.invite is gone": ({ schemas }) => delete schemas.Registration.properties.invite,
  "$.email is newly required": ({ schemas }) => schemas.Registration.required.push("email"),
  "$.password has a stricter minLength": ({ schemas }) =>
    (schemas.Registration.properties.password.minLength = 12),
  "$.bot does not take any null": ({ schemas }) =>
    (schemas.Registration.properties.bot.type = "boolean"),
  "$ has a stricter additionalProperties": ({ schemas }) =>
    (schemas.Credentials.additionalProperties = false),
  "$.moves has a stricter maxItems": ({ schemas }) => (schemas.Win.properties.moves.maxItems = 99),
  "POST /results → 200 is gone": ({ paths }) => delete paths["/results"].post.responses[200],
  'POST /sessions → success: $ may be "202"': ({ paths }) =>
    (paths["/sessions"].post.responses[202] = {}),
  "→ 200 application/xml is gone": ({ paths }) =>
    delete paths["/games/{id}/record"].get.responses[200].content["application/xml"],
  "→ 422 weak_password is gone": ({ responses }) =>
    delete responses.WeakPassword.content["application/problem+json"].examples.weak_password,
  "$.Retry-After may be missing": ({ headers }) => (headers.RetryAfter.required = false),
  "$.entries[].wins.easy is gone": ({ schemas }) =>
    delete schemas.Standing.properties.wins.properties.easy,
  "$.token may be missing": ({ schemas }) => drop(schemas.Login.required, "token"),
  "$.points may be any null": ({ schemas }) =>
    (schemas.Award.properties.points.type = ["integer", "null"]),
  "$.ratings[].rating may be any number": ({ schemas }) =>
    (schemas.Rating.properties.rating.type = "number"),
  "$.points has a looser minimum": ({ schemas }) => delete schemas.Award.properties.points.minimum,
  "$.created_at has a looser format": ({ schemas }) => delete schemas.Time.format,
  '$.seeks[].opening may be "pro"': ({ schemas }) => schemas.Opening.enum.push("pro"),
  '$.code is never "busy"': ({ schemas }) =>
    drop(schemas.Problem.properties.code["x-extensible-enum"], "busy"),
};

const SOCKET_BREAKS = {
  "command claim is gone": ({ operations }) => delete operations.claim,
  "event lobby is gone": ({ operations }) => delete operations.lobbyChanges,
  "command move at /ws is gone": ({ channels }) => (channels.socket.address = "/socket"),
  "command move → error occupied is gone": ({ operations }) =>
    drop(operations.move["x-error-codes"], "occupied"),
  "command move: $.takebacks is newly required": ({ messages }) =>
    messages.moveCommand.payload.required.push("takebacks"),
  "command ping: $.id does not take any integer": ({ schemas }) =>
    (schemas.CommandId.type = "string"),
  'command seek: $.rule does not take "renju"': ({ schemas }) => drop(schemas.Rule.enum, "renju"),
  "command create → ok: $.game is gone": ({ messages }) => delete fieldsOf(messages.okGame).game,
  "event moved: $.forbidden is gone": ({ messages }) =>
    delete fieldsOf(messages.movedEvent).forbidden,
  'event moved: $.phase may be "pick"': ({ schemas }) => schemas.Phase.enum.push("pick"),
  "event moved: $.phase may be any string": ({ schemas }) => delete schemas.Phase.enum,
  "event moved: $.clocks is never any object": ({ messages }) =>
    (fieldsOf(messages.movedEvent).clocks = { type: "null" }),
  "event state: $.clock.initial_s may be missing": ({ schemas }) =>
    schemas.Terms.properties.clock.anyOf.push({ type: "object", required: ["days"] }),
};

const HARMLESS = {
  "nothing changed": () => {},
  "a new route": ({ paths }) => (paths["/clubs"] = paths["/lobby"]),
  "a new optional parameter": ({ paths }) =>
    paths["/leaderboard"].get.parameters.push({ name: "club", in: "query", schema: {} }),
  "another name for a parameter in the path": ({ paths }) => {
    const { get } = paths["/games/{id}"];
    get.parameters = [{ name: "game", in: "path", required: true, schema: { type: "string" } }];
    paths["/games/{game}"] = { get };
    delete paths["/games/{id}"];
  },
  "a wider request": ({ parameters, schemas }) => {
    parameters.Limit.schema.maximum = 500;
    drop(schemas.Deletion.required, "password");
  },
  "a new field in an answer": ({ schemas }) => {
    schemas.Login.properties.player_id = { type: "string" };
    schemas.Login.required.push("player_id");
  },
  "a new code": ({ schemas }) => schemas.Problem.properties.code["x-extensible-enum"].push("late"),
  "the same schemas, put together differently": ({ schemas }) => {
    const { token, name } = schemas.Login.properties;
    schemas.Named = { type: "object", properties: { name }, required: ["name"] };
    schemas.Login = {
      allOf: [{ $ref: "#/components/schemas/Named" }, { properties: { token } }],
      required: ["token"],
    };
    schemas.Color = { oneOf: [{ const: "white" }, { const: "black" }], description: "A side." };
    schemas.Registration.properties.invite = { anyOf: [{ type: "null" }, { type: "string" }] };
  },
  "a value for a later protocol": ({ schemas }) =>
    (schemas.Opening = { anyOf: [schemas.Opening, { const: "pro", "x-protocol": 2 }] }),
};

for (const [name, planted] of [
  ["openapi.json", REST_BREAKS],
  ["asyncapi.json", SOCKET_BREAKS],
]) {
  for (const [complaint, change] of Object.entries(planted)) {
    test(`found: ${complaint}`, () => {
      const breaks = breaksAfter(name, change);
      assert.ok(breaks.includes(complaint), `the checker said:\n${breaks}`);
    });
  }
}

for (const [what, change] of Object.entries(HARMLESS)) {
  test(`allowed: ${what}`, () => assert.equal(breaksAfter("openapi.json", change), ""));
}

test("an answer may gain fields at any depth, and may not differ in any other way", () => {
  const released = { name: "ana", best: null, games: [{ seq: 1 }] };
  assertKept({ ...released, id: "a", games: [{ seq: 1, step: 0 }] }, released, "more");

  for (const change of [
    { name: "ben" },
    { best: undefined },
    { best: {} },
    { games: [] },
    { games: [{}] },
    { games: [{ seq: "1" }] },
    { games: [{ seq: 1 }, { seq: 2 }] },
    { games: { 0: { seq: 1 } } },
  ]) {
    const today = JSON.parse(JSON.stringify({ ...released, ...change }));
    assert.throws(() => assertKept(today, released, "changed"), assert.AssertionError);
  }
});
