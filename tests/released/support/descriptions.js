// What an OpenAPI or AsyncAPI description promises, and which of those promises a later one breaks.
import { answerBreaks, requestBreaks } from "./schemas.js";

const METHODS = ["get", "post", "put", "patch", "delete"];

/** The document with no `$ref`, and without the alternatives that a later protocol added. */
function inlined(document, protocol) {
  const targets = new Map();
  const follow = (ref) => {
    const find = () => ref.split("/").reduce((node, step) => node[step], { "#": document });
    if (!targets.has(ref)) targets.set(ref, inline(find()));
    return targets.get(ref);
  };
  const isLater = (node) => node?.["x-protocol"] > protocol;

  const inline = (node) => {
    if (typeof node !== "object" || node === null) return node;
    if (Array.isArray(node)) return node.map(inline).filter((each) => !isLater(each));

    const { $ref, ...own } = node;
    const entries = Object.entries(own).map(([key, value]) => [key, inline(value)]);
    return { ...($ref && follow($ref)), ...Object.fromEntries(entries) };
  };
  return inline(document);
}

function latestProtocolIn(document) {
  const marks = JSON.stringify(document).matchAll(/"x-protocol":(\d+)/g);
  return Math.max(1, ...[...marks].map(([, protocol]) => Number(protocol)));
}

/** Parameters or headers, as the fields of one object. */
function asObject(fields) {
  return {
    type: "object",
    properties: Object.fromEntries(fields.map(({ name, schema }) => [name, schema])),
    required: fields.filter(({ required }) => required).map(({ name }) => name),
  };
}

function* responsePromises(name, { headers = {}, content = {} }) {
  const fields = Object.entries(headers).map(([key, header]) => ({ ...header, name: key }));
  yield [name, { answer: asObject(fields) }];

  for (const [mediaType, { schema, examples = {} }] of Object.entries(content)) {
    yield [`${name} ${mediaType}`, { answer: schema }];
    if (mediaType !== "application/problem+json") continue;

    // A response's examples are named for the codes that it can have.
    for (const code of Object.keys(examples)) yield [`${name} ${code}`, {}];
  }
}

function* routePromises(name, path, { servers, security, parameters, requestBody, responses }) {
  for (const { url } of servers) yield [`${name} under ${url}`, {}];

  const logins = security.length > 0 ? security : [{}];
  for (const login of logins) yield [`${name} with ${Object.keys(login)[0] ?? "no login"}`, {}];

  // A parameter in the path is known by its place there.
  const blanks = path.match(/(?<=\{)\w+/g);
  const fields = parameters.map((it) => ({
    ...it,
    name: `${it.in}.${it.in === "path" ? blanks.indexOf(it.name) : it.name}`,
  }));
  const body = { name: "body", schema: {}, required: requestBody?.required };
  yield [name, { request: asObject([...fields, body]) }];

  for (const [mediaType, { schema }] of Object.entries(requestBody?.content ?? {})) {
    yield [`${name} ${mediaType}`, { request: schema }];
  }

  const successes = Object.keys(responses).filter((status) => status < 400);
  yield [`${name} → success`, { answer: { enum: successes } }];
  for (const [status, response] of Object.entries(responses)) {
    yield* responsePromises(`${name} → ${status}`, response);
  }
}

function* restPromises({ servers, security = [], paths }) {
  for (const [path, item] of Object.entries(paths)) {
    for (const method of METHODS.filter((each) => item[each])) {
      yield* routePromises(`${method.toUpperCase()} ${path.replace(/\{\w+\}/g, "{}")}`, path, {
        servers: item.servers ?? servers,
        security,
        ...item[method],
        parameters: [...(item.parameters ?? []), ...(item[method].parameters ?? [])],
      });
    }
  }
}

function* socketPromises({ operations }) {
  for (const { action, channel, messages, reply, ...operation } of Object.values(operations)) {
    for (const { name: type, payload } of messages) {
      const name = `${action === "send" ? "event" : "command"} ${type}`;
      yield [name, action === "send" ? { answer: payload } : { request: payload }];
      yield [`${name} at ${channel.address}`, {}];

      const codes = [...(operation["x-error-codes"] ?? [])];
      for (const answer of reply?.messages ?? []) {
        yield [`${name} → ${answer.name}`, { answer: answer.payload }];
        codes.push(...(answer["x-common-codes"] ?? []));
      }
      for (const code of codes) yield [`${name} → error ${code}`, {}];
    }
  }
}

/** By name, such as `event moved`. Each has the schema of a `request` or an `answer`, or neither. */
export function promisesOf(document, protocol = latestProtocolIn(document)) {
  const whole = inlined(document, protocol);
  return new Map(whole.openapi ? restPromises(whole) : socketPromises(whole));
}

/** A line for each thing that today's description has removed or narrowed. */
export function breaksBetween(released, today) {
  const kept = promisesOf(today, latestProtocolIn(released));

  return [...promisesOf(released)].flatMap(([name, { request, answer }]) => {
    if (!kept.has(name)) return [`${name} is gone`];
    if (request) return requestBreaks(request, kept.get(name).request, `${name}: $`);
    return answer ? answerBreaks(answer, kept.get(name).answer, `${name}: $`) : [];
  });
}
