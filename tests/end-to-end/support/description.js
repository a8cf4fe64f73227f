// One API description, and its schemas as validators.
import assert from "node:assert/strict";

import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

const ajv = addFormats(
  new Ajv({ allowUnionTypes: true, keywords: ["x-extensible-enum", "x-protocol"] }),
);

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

/** Published schemas leave room for later fields and codes. This takes that room away. */
function closed(schema) {
  return {
    ...schema,
    ...(schema.properties && { additionalProperties: false }),
    ...(schema["x-extensible-enum"] && { enum: schema["x-extensible-enum"] }),
  };
}

export class Description {
  #exact = new Map();
  #allowed = new Map();

  constructor(document) {
    this.document = document;
  }

  /** Follows `$ref` until there is none. */
  resolve(node) {
    if (!node.$ref) return node;

    const steps = node.$ref.split("/").slice(1);
    return this.resolve(steps.reduce((parent, step) => parent[step], this.document));
  }

  /** Fails on any field or code that the schema does not name. */
  assertExact(schema, value, what) {
    this.#assertValid(this.#exact, closed, schema, value, what);
  }

  /** Holds `value` to the schema as published, as it would be sent. */
  assertAllowed(schema, value, what) {
    const sent = JSON.parse(JSON.stringify(value));
    this.#assertValid(this.#allowed, (open) => open, schema, sent, what);
  }

  #assertValid(validators, adjust, schema, value, what) {
    const target = this.resolve(schema);
    if (!validators.has(target)) validators.set(target, ajv.compile(this.#inlined(target, adjust)));

    const validate = validators.get(target);
    if (validate(value)) return;

    const causes = validate.errors.map(
      (error) => `${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`,
    );
    assert.fail(`${what} is not as described:\n${causes.join("\n")}\n${JSON.stringify(value)}`);
  }

  /** The schema with no `$ref` or `allOf`, and with `adjust` applied at every level. */
  #inlined(node, adjust) {
    const schema = this.#merged(node);
    const inline = (child) => this.#inlined(child, adjust);

    return adjust({
      ...schema,
      ...(schema.properties && { properties: mapValues(schema.properties, inline) }),
      ...(schema.items && { items: inline(schema.items) }),
      ...(schema.anyOf && { anyOf: schema.anyOf.map(inline) }),
    });
  }

  #merged(node) {
    const { allOf = [], ...own } = this.resolve(node);

    return allOf
      .map((part) => this.#merged(part))
      .reduce(
        (whole, part) => ({
          ...part,
          ...whole,
          properties: { ...part.properties, ...whole.properties },
          required: [...new Set([...(part.required ?? []), ...(whole.required ?? [])])],
        }),
        own,
      );
  }
}
