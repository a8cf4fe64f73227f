// Makes the browser's types from the API's descriptions. scripts/api-types writes them to a file.
import { compile } from "json-schema-to-typescript";
import { format, resolveConfig } from "prettier";

export const MESSAGES_FILE = new URL("../../../client-web/src/api/messages.ts", import.meta.url);

const BANNER =
  "// The API's messages. Do not edit: scripts/api-types writes this from the schemas.";

const keyOf = ({ $ref }) => $ref.split("/").at(-1);

/** `moveCommand` becomes `MoveCommand`, and `okHello` becomes `OkHelloAnswer`. */
function typeNameOf(key) {
  return key[0].toUpperCase() + key.slice(1) + (/(Command|Event)$/.test(key) ? "" : "Answer");
}

const referenceTo = (message) => ({ $ref: typeNameOf(keyOf(message)) });

/** One schema, `Answers`, whose definitions are all the schemas and the socket's messages. */
function wholeSchema(schemas, { operations, components: { messages } }) {
  const having = (action) => Object.values(operations).filter((it) => it.action === action);
  const anyOf = (action) => having(action).flatMap((it) => it.messages.map(referenceTo));

  const payloads = Object.entries(messages).map(([key, { summary, payload }]) => [
    typeNameOf(key),
    { description: `${summary}.`, ...payload },
  ]);
  const answers = having("receive").map(({ messages: [command], reply }) => [
    messages[keyOf(command)].name,
    referenceTo(reply.messages[0]),
  ]);

  return {
    type: "object",
    description: "The answer to each type of command, unless it is refused.",
    required: answers.map(([type]) => type),
    properties: Object.fromEntries(answers),
    definitions: {
      ...schemas,
      ...Object.fromEntries(payloads),
      Command: { anyOf: anyOf("receive") },
      ServerEvent: { anyOf: anyOf("send") },
    },
  };
}

async function declarations(schema) {
  // A reference that kept its own description would become a copy of its type under another name.
  const withBareReferences = JSON.parse(JSON.stringify(schema), (_, node) =>
    node?.$ref ? { $ref: `#/definitions/${keyOf(node)}` } : node,
  );
  const text = await compile(withBareReferences, "Answers", {
    additionalProperties: false,
    unreachableDefinitions: true,
    bannerComment: "",
    format: false,
  });

  // The generator says of each definition where it found it, which tells a reader nothing.
  return text
    .replace(/( \*\s*\n)? \* This interface was referenced by .*\n.*\n/g, "")
    .replace(/\/\*\*\n \*\/\n/g, "")
    .replace(/\/\*\*\n \* (.*)\n \*\//g, "/** $1 */");
}

/** A closed set whose later values are alternatives of `anyOf` becomes one `enum`. */
export function withJoinedValues(schema) {
  if (!schema.anyOf?.every((form) => form.enum)) return schema;

  const { anyOf, ...rest } = schema;
  return { ...rest, type: anyOf[0].type, enum: anyOf.flatMap((form) => form.enum) };
}

/** `Rule` gives `rules`, for code that has to know the values as it runs. */
function valueLists(schemas) {
  return Object.entries(schemas)
    .filter(([, schema]) => schema.enum)
    .map(([name, schema]) => {
      const plural = `${name[0].toLowerCase()}${name.slice(1)}s`;
      return `export const ${plural} = ${JSON.stringify(schema.enum)} as const;`;
    })
    .join("\n");
}

/** The text of `MESSAGES_FILE`, from what `describe_protocol` prints. */
export async function typescriptOf({ version, openapi, asyncapi }) {
  const named = Object.entries({ ...openapi.components.schemas, ...asyncapi.components.schemas });
  const schemas = Object.fromEntries(named.map(([name, it]) => [name, withJoinedValues(it)]));
  const text = [
    BANNER,
    `export const protocolVersion = ${version};`,
    valueLists(schemas),
    await declarations(wholeSchema(schemas, asyncapi)),
  ].join("\n\n");

  return format(text, { ...(await resolveConfig(MESSAGES_FILE)), parser: "typescript" });
}
