// The parts of OpenAPI, AsyncAPI and JSON Schema that the reference shows.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  const?: unknown;
  default?: unknown;
  enum?: unknown[];
  "x-extensible-enum"?: unknown[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface Body {
  description?: string;
  content?: Record<string, { schema?: Schema; example?: unknown }>;
}

export interface Route {
  tags?: string[];
  summary?: string;
  description?: string;
  security?: object[];
  parameters?: { name: string; description?: string; required?: boolean; schema?: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface Message {
  name?: string;
  summary?: string;
  description?: string;
  payload: Schema;
  examples?: { payload: unknown }[];
}

export interface Operation {
  action: "send" | "receive";
  description?: string;
  messages: Message[];
  reply?: { messages: Message[] };
  "x-error-codes"?: string[];
}

export interface Description {
  info: { description?: string };
  components: { schemas: Record<string, Schema> };
}

export interface OpenApi extends Description {
  tags: { name: string }[];
  paths: Record<string, Record<string, Route> & Pick<Route, "parameters">>;
}

export interface AsyncApi extends Description {
  operations: Record<string, Operation>;
}

/** What a `$ref` leads to in `root`, or the value itself if it is not one. */
export function resolved<T extends object>(root: Description, value: T): T {
  if (!("$ref" in value) || typeof value.$ref !== "string") return value;

  const steps = value.$ref.split("/").slice(1);
  const target = steps.reduce<unknown>((at, step) => (at as Record<string, unknown>)[step], root);
  return resolved(root, target as T);
}

/** A short name for a type, such as `Point[]` or `"draw" | null`. */
export function typeName(schema: Schema): string {
  if (schema.$ref) return schema.$ref.replace(/.*\//, "");
  if (schema.items) return `${typeName(schema.items)}[]`;

  const values = "const" in schema ? [schema.const] : (schema.enum ?? schema["x-extensible-enum"]);
  const names = values?.map((value) => JSON.stringify(value));
  return (names ?? (schema.anyOf ?? schema.oneOf)?.map(typeName) ?? [schema.type].flat()).join(
    " | ",
  );
}

export interface FieldEntry {
  name: string;
  schema: Schema;
  isRequired: boolean;
}

/** An object's fields, with those of its nameless inner objects as `outer.inner`. */
export function fieldsOf(root: Description, schema: Schema): FieldEntry[] {
  const { allOf = [], properties = {}, required = [] } = resolved(root, schema);

  const own = Object.entries(properties).flatMap(([name, field]) => {
    const inner = field.$ref ? [] : fieldsOf(root, field);
    return [
      { name, schema: field, isRequired: required.includes(name) },
      ...inner.map((entry) => ({ ...entry, name: `${name}.${entry.name}` })),
    ];
  });
  return [...allOf.flatMap((part) => fieldsOf(root, part)), ...own];
}
