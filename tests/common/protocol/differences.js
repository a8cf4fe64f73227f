// Finds where the C++ messages and the published schemas differ.
import { isDeepStrictEqual } from "node:util";

import { withJoinedValues } from "../../../common/protocol/tools/typescript.js";

/** The schemas whose text C++ parses, and the type that it makes of each. */
const NAMED_TYPES = { CommandId: "CommandId", Move: "Move", Point: "Point", StudyPoint: "Point" };

/** Never null, and optional in C++ only so that the terminal can read a server that lacks them. */
const LACKED_BY_OLD_SERVERS = /^(GameState|event::State|event::Moved)\.(step|proposed)$/;

/** Values that C++ can read beyond a schema's, so that the server can refuse them in plain words. */
const READ_TO_REFUSE = { Level: ["master"], Offerable: ["challenge"] };

/**
 * How each kind of message has a field, by whether C++ holds it in a `std::optional`.
 * The server spells out the nulls of a body or an event, and leaves out those of an answer.
 */
const PRESENCE = {
  request: (isOptional) => ({ required: !isOptional, nullable: isOptional }),
  event: (isOptional) => ({ required: true, nullable: isOptional }),
  answer: (isOptional) => ({ required: !isOptional, nullable: false }),
};

const lastStep = ($ref) => $ref.split("/").at(-1);

class Comparison {
  differences = new Set();

  #schemas;
  #structs;
  #metStructs = new Set();

  constructor(schemas, structs) {
    this.#schemas = schemas;
    this.#structs = new Map(structs.map((struct) => [struct.name, struct]));
  }

  /** The structs that no message or body has led to. */
  get unmetStructs() {
    return [...this.#structs.keys()].filter((name) => !this.#metStructs.has(name));
  }

  /** An object's fields, with those of the schemas that it includes, as `{schema, required}`. */
  fieldsOf({ $ref, allOf = [], properties = {}, required = [] }) {
    if ($ref) return this.fieldsOf(this.#schemas[lastStep($ref)]);

    const own = Object.entries(properties).map(([name, schema]) => [
      name,
      { schema, required: required.includes(name) },
    ]);
    return new Map([...allOf.flatMap((part) => [...this.fieldsOf(part)]), ...own]);
  }

  /** Holds the struct `name` to the `described` fields, in a message of that `kind`. */
  compareStruct(name, described, kind) {
    const struct = this.#structs.get(name);
    if (!struct) return this.differences.add(`${name} is not in C++`);
    this.#meet(struct);

    for (const key of described.keys()) {
      const isHeld = struct.fields.some((field) => field.name === key);
      if (!isHeld) this.differences.add(`${name}.${key} is not in C++`);
    }
    for (const field of struct.fields) {
      const where = `${name}.${field.name}`;
      if (described.has(field.name))
        this.#compareField(where, field, described.get(field.name), kind);
      else this.differences.add(`${where} is not described`);
    }
  }

  #meet({ name, bases }) {
    this.#metStructs.add(name);
    for (const base of bases) this.#meet(this.#structs.get(base));
  }

  #expect(where, what, inCpp, described) {
    if (isDeepStrictEqual(inCpp, described)) return true;

    this.differences.add(`${where}: ${what} ${inCpp} in C++, but ${described} as described`);
    return false;
  }

  #compareField(where, field, { schema, required }, kind) {
    const isOptional = field.type[0] === "optional";
    const expected = PRESENCE[kind](isOptional && !LACKED_BY_OLD_SERVERS.test(where));
    const value = this.#valueOf(schema);

    this.#expect(where, "required is", expected.required, required);
    // A `CommandId` holds its own null.
    if (value.type !== "CommandId")
      this.#expect(where, "nullable is", expected.nullable, value.nullable);
    this.#compareValue(
      where,
      { ...field, type: field.type.slice(isOptional ? 1 : 0) },
      value,
      kind,
    );
  }

  #compareValue(where, field, value, kind) {
    const [type, ...inner] = field.type;
    const isStruct = this.#structs.has(type);
    if (!this.#expect(where, "the type is", isStruct ? "object" : type, value.type)) return;

    if (isStruct) {
      this.compareStruct(type, this.fieldsOf(value), kind);
    } else if (type === "array") {
      const element = this.#valueOf(value.items);
      this.#expect(where, "an element's nullable is", false, element.nullable);
      this.#compareValue(where, { ...field, type: inner }, element, kind);
    } else if (type === "enum") {
      const described = [...value.enum, ...(READ_TO_REFUSE[value.name] ?? [])];
      this.#expect(where, "the values are", [...field.values].sort(), described.sort());
    } else if (type === "integer" && (value.minimum < field.least || value.maximum > field.most)) {
      this.differences.add(`${where} is too small for its described range`);
    }
  }

  /** The schema with no `$ref` or `anyOf`, with one `type`, `nullable`, and its `name` if any. */
  #valueOf(schema) {
    if (schema.$ref) {
      const name = lastStep(schema.$ref);
      if (name in NAMED_TYPES) return { type: NAMED_TYPES[name], nullable: false };
      return { ...this.#valueOf(withJoinedValues(this.#schemas[name])), name };
    }

    const forms = schema.anyOf ?? [schema.type].flat().map((type) => ({ ...schema, type }));
    const notNull = forms.filter(({ type }) => type !== "null");
    const nullable = notNull.length < forms.length;
    if (notNull.length > 1) {
      // One struct holds the fields of all the shapes of an object.
      const areObjects = notNull.every((form) => this.#valueOf(form).type === "object");
      return { type: areObjects ? "object" : "a choice of types", allOf: notNull, nullable };
    }

    const [form] = notNull;
    if (form.$ref) return { ...this.#valueOf(form), nullable };
    return { ...form, type: form.enum ? "enum" : form.type, nullable };
  }
}

function compareBodies(comparison, { paths }) {
  const compare = (body, kind) => {
    const content = body?.content ?? {};
    const $ref = (content["application/json"] ?? content["application/problem+json"])?.schema.$ref;
    if ($ref) comparison.compareStruct(lastStep($ref), comparison.fieldsOf({ $ref }), kind);
  };

  for (const { requestBody, responses = {} } of Object.values(paths).flatMap(Object.values)) {
    compare(requestBody, "request");
    for (const response of Object.values(responses)) compare(response, "event");
  }
  comparison.compareStruct("Problem", comparison.fieldsOf({ $ref: "Problem" }), "event");
}

/** The fields of a struct that stands for several messages: each is required only if all have it. */
function united(variants) {
  const isInAll = (key) => variants.every((fields) => fields.get(key)?.required);
  const all = variants.flatMap((fields) => [...fields]);
  return new Map(all.map(([key, { schema }]) => [key, { schema, required: isInAll(key) }]));
}

function compareSocket(comparison, { components: { messages } }, structs) {
  const variants = new Map();

  for (const [key, { name, payload }] of Object.entries(messages)) {
    const fields = comparison.fieldsOf(payload);
    const isCommand = key.endsWith("Command");
    const isEvent = key.endsWith("Event");
    const namespace = isCommand ? "command::" : "event::";
    fields.delete("type");
    if (isCommand) fields.delete("id");

    // `okHello` is the struct `event::OkHello` if there is one, and otherwise a use of `event::Ok`.
    const ofType = structs.filter((it) => it.name.startsWith(namespace) && it.type === name);
    const named = ofType.find((it) => it.name.toLowerCase() === namespace + key.toLowerCase());
    const struct = named ?? ofType.find((it) => name !== "ok" || it.name === "event::Ok");
    if (!struct) {
      comparison.differences.add(`the message ${key} is not in C++`);
    } else if (isCommand || isEvent) {
      comparison.compareStruct(struct.name, fields, isCommand ? "request" : "event");
    } else {
      variants.set(struct.name, [...(variants.get(struct.name) ?? []), fields]);
    }
  }

  for (const [name, all] of variants) comparison.compareStruct(name, united(all), "answer");
}

/** Each difference in a line. The argument is what `describe_protocol` prints. */
export function differencesIn({ openapi, asyncapi, structs }) {
  const schemas = { ...openapi.components.schemas, ...asyncapi.components.schemas };
  const comparison = new Comparison(schemas, structs);

  compareBodies(comparison, openapi);
  compareSocket(comparison, asyncapi, structs);

  const undescribed = comparison.unmetStructs.map((name) => `${name} is not described`);
  return [...comparison.differences, ...undescribed];
}
