// Usage: node agreement.test.js DESCRIBE_PROTOCOL
// The C++ structs, the published schemas and the browser's types must say the same.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { protocolFrom } from "../../../common/protocol/tools/protocol.js";
import { MESSAGES_FILE, typescriptOf } from "../../../common/protocol/tools/typescript.js";
import { differencesIn } from "./differences.js";

const protocol = protocolFrom(process.argv[2]);
const typescript = readFileSync(MESSAGES_FILE, "utf8");

/**
 * C++ holds these as text, so that a client can take an unknown status for no verdict yet. The
 * end-to-end tests hold the values that are sent to the schema.
 */
const HELD_AS_TEXT = ["Award.status", "ExportedResult.status"].map(
  (field) => `${field}: the type is string in C++, but enum as described`,
);

const faultsIn = (it) => differencesIn(it).filter((line) => !HELD_AS_TEXT.includes(line));

test("the C++ messages are as the schemas describe them", () => {
  assert.deepEqual(faultsIn(protocol), []);
});

test("the browser's types are those of the schemas", async () => {
  assert.equal(typescript, await typescriptOf(protocol), "run scripts/api-types");
});

test("the descriptions ask for the version that C++ speaks", () => {
  const { ProtocolVersion } = protocol.openapi.components.schemas;
  assert.deepEqual(ProtocolVersion.examples, [protocol.version]);
});

/** A copy of the protocol, after `plant` has changed it. */
function planted(plant) {
  const copy = structuredClone(protocol);
  const { schemas, messages } = copy.asyncapi.components;
  const struct = (name) => copy.structs.find((it) => it.name === name);
  const field = (name, key) => struct(name).fields.find((it) => it.name === key);

  plant({ schemas, messages, structs: copy.structs, struct, field });
  return copy;
}

/** What each of these changes to the schemas makes the comparison with C++ say. */
const IN_SCHEMAS = {
  "Clocks.tide_ms is not in C++": ({ schemas }) => {
    schemas.Clocks.properties.tide_ms = { type: "integer" };
  },
  "Clocks.grace_ms: the type is integer in C++, but string as described": ({ schemas }) => {
    schemas.Clocks.properties.grace_ms.type = "string";
  },
  "SeatRating.change: nullable is true in C++, but false as described": ({ schemas }) => {
    schemas.SeatRating.properties.change.type = "integer";
  },
  "command::Watch.since: required is false in C++, but true as described": ({ messages }) => {
    messages.watchCommand.payload.required.push("since");
  },
  "event::Chat.channel: the values are players,spectators in C++, but players as described": ({
    messages,
  }) => {
    messages.chatEvent.payload.properties.channel.enum.pop();
  },
  "the message waveEvent is not in C++": ({ messages }) => {
    messages.waveEvent = { ...messages.startedEvent, name: "wave" };
  },
};

const IN_CPP = {
  "Login.mood is not described": ({ struct }) => {
    struct("Login").fields.push({ name: "mood", type: ["string"] });
  },
  "event::Ok.seek is not in C++": ({ struct }) => {
    struct("event::Ok").fields = struct("event::Ok").fields.filter(({ name }) => name !== "seek");
  },
  "event::Moved.forbidden: the type is Move in C++, but Point as described": ({ field }) => {
    field("event::Moved", "forbidden").type = ["array", "Move"];
  },
  "Token.label: nullable is true in C++, but false as described": ({ field }) => {
    field("Token", "label").type.unshift("optional");
  },
  "Win.seed is too small for its described range": ({ field }) => {
    field("Win", "seed").most = 2 ** 31 - 1;
  },
  "the message resignCommand is not in C++": ({ struct }) => {
    struct("command::Resign").type = "give_up";
  },
  "command::Wave is not described": ({ structs }) => {
    structs.push({ name: "command::Wave", type: "wave", bases: [], fields: [] });
  },
  "Blocks is not in C++": ({ struct }) => {
    struct("Blocks").name = "Bans";
  },
};

for (const [difference, plant] of Object.entries({ ...IN_SCHEMAS, ...IN_CPP })) {
  test(`a planted difference is found: ${difference}`, () => {
    const found = faultsIn(planted(plant));
    assert.ok(found.includes(difference), `found instead: ${found.join("\n")}`);
  });
}

test("each change to the schemas would change the browser's types", async () => {
  for (const [difference, plant] of Object.entries(IN_SCHEMAS)) {
    assert.notEqual(await typescriptOf(planted(plant)), typescript, difference);
  }
});
