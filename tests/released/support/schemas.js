// Whether one JSON Schema keeps the promises of another. Where it cannot tell, it says no.
import { isDeepStrictEqual } from "node:util";

const TYPES = ["null", "boolean", "number", "string", "array", "object"];
const LOWER_BOUNDS = ["minimum", "minLength", "minItems"];
const UPPER_BOUNDS = ["maximum", "maxLength", "maxItems"];
const ANNOTATION = /^(title|description|examples?|deprecated|default|\$comment|x-.*)$/;
const STRUCTURE = ["type", "const", "properties", "required", "items"];

/** The types to which a keyword applies, if not to all. */
const APPLIES_TO = {
  minimum: ["integer", "number"],
  maximum: ["integer", "number"],
  minLength: ["string"],
  maxLength: ["string"],
  pattern: ["string"],
  format: ["string"],
  minItems: ["array"],
  maxItems: ["array"],
};

function typeOf(value) {
  if (value === null) return "null";
  return Number.isInteger(value) ? "integer" : typeof value;
}

/** The one shape that allows what both do, or none. */
function intersect(first, second) {
  const types = [first.type, second.type];
  const type = types.includes("integer") ? "integer" : first.type;
  if (!types.every((each) => fitsType(type, each))) return [];
  if ("const" in first && "const" in second && first.const !== second.const) return [];

  const both = { ...first, ...second, type };
  for (const key of Object.keys(first).filter((each) => each in second)) {
    const pair = [first[key], second[key]];
    if (LOWER_BOUNDS.includes(key)) both[key] = Math.max(...pair);
    else if (UPPER_BOUNDS.includes(key)) both[key] = Math.min(...pair);
    else if (key === "required") both[key] = pair.flat();
    else if (key === "items") both[key] = { allOf: pair };
    else if (key === "properties") both[key] = joinFields(...pair);
    else if (key !== "type" && !ANNOTATION.test(key) && !isDeepStrictEqual(...pair)) {
      both[key] = pair;
    }
  }
  return [both];
}

function joinFields(first, second) {
  const shared = Object.keys(first).filter((name) => name in second);
  const joined = shared.map((name) => [name, { allOf: [first[name], second[name]] }]);
  return { ...first, ...second, ...Object.fromEntries(joined) };
}

function fitsType(narrow, wide) {
  return narrow === wide || (narrow === "integer" && wide === "number");
}

/**
 * A schema as a list of plain alternatives, each of one type and with at most one value, so that
 * it makes no difference how the schema was put together.
 */
function shapesOf(schema) {
  const { allOf = [], anyOf, oneOf, enum: values, type = TYPES, ...own } = schema;
  const conditions = [
    ...allOf.map(shapesOf),
    ...[anyOf, oneOf].filter(Boolean).map((alternatives) => alternatives.flatMap(shapesOf)),
    ...[values, "const" in own && [own.const]]
      .filter(Boolean)
      .map((allowed) => allowed.map((value) => ({ type: typeOf(value), const: value }))),
  ];

  return conditions.reduce(
    (shapes, others) => shapes.flatMap((shape) => others.flatMap((it) => intersect(shape, it))),
    [type].flat().map((each) => ({ ...own, type: each })),
  );
}

function covers(wide, narrow) {
  return fitsType(narrow.type, wide.type) && (!("const" in wide) || wide.const === narrow.const);
}

function textOf(shape) {
  return "const" in shape ? JSON.stringify(shape.const) : `any ${shape.type}`;
}

/** The keywords by which `wide` may refuse a value that `narrow` allows. */
function stricterKeywords(wide, narrow) {
  return Object.keys(wide).filter((key) => {
    if (STRUCTURE.includes(key) || ANNOTATION.test(key)) return false;
    if (APPLIES_TO[key]?.includes(narrow.type) === false) return false;
    if (LOWER_BOUNDS.includes(key)) return !(narrow[key] >= wide[key]);
    if (UPPER_BOUNDS.includes(key)) return !(narrow[key] <= wide[key]);
    return !isDeepStrictEqual(wide[key], narrow[key]);
  });
}

/** Compares the fields and items of two shapes with `compare`. */
function breaksInside(compare, released, today, at) {
  if (released.type === "array" && (released.items || today.items)) {
    return compare(released.items ?? {}, today.items ?? {}, `${at}[]`);
  }
  if (released.type !== "object") return [];

  return Object.entries(released.properties ?? {}).flatMap(([name, field]) =>
    today.properties?.[name]
      ? compare(field, today.properties[name], `${at}.${name}`)
      : [`${at}.${name} is gone`],
  );
}

/** The fields that `first` requires and `second` does not. */
function requiredOnlyBy(first, second) {
  if (first.type !== "object") return [];
  return [...new Set(first.required)].filter((name) => !second.required?.includes(name));
}

/** One alternative that has no breaks is enough. */
function fewest(attempts, otherwise) {
  return attempts.sort((a, b) => a.length - b.length)[0] ?? [otherwise];
}

/** How today's schema fails to accept a request that the released one did, in the same sense. */
export function requestBreaks(released, today, at) {
  const accepted = shapesOf(today);
  const breaks = shapesOf(released).flatMap((old) => {
    const attempts = accepted
      .filter((now) => covers(now, old))
      .map((now) => [
        ...stricterKeywords(now, old).map((key) => `${at} has a stricter ${key}`),
        ...requiredOnlyBy(now, old).map((name) => `${at}.${name} is newly required`),
        ...("default" in old && !isDeepStrictEqual(now.default, old.default)
          ? [`${at} has another default`]
          : []),
        ...breaksInside(requestBreaks, old, now, at),
      ]);
    return fewest(attempts, `${at} does not take ${textOf(old)}`);
  });
  return [...new Set(breaks)];
}

/** The values of a closed set, or those that are known of an open one. */
function namedValues(shapes) {
  return shapes.flatMap((it) => ("const" in it ? [it.const] : (it["x-extensible-enum"] ?? [])));
}

/** How an answer that today's schema allows may surprise a client of the released one. */
export function answerBreaks(released, today, at) {
  const [expected, sent] = [shapesOf(released), shapesOf(today)];
  const surprises = sent.flatMap((now) => {
    const attempts = expected
      .filter((old) => covers(old, now))
      .map((old) => [
        ...stricterKeywords(old, now).map((key) => `${at} has a looser ${key}`),
        ...requiredOnlyBy(old, now).map((name) => `${at}.${name} may be missing`),
        ...breaksInside(answerBreaks, old, now, at),
      ]);
    return fewest(attempts, `${at} may be ${textOf(now)}`);
  });

  const lost = expected
    .filter((old) => "const" in old || old.type !== "null")
    .filter((old) => !sent.some((now) => covers(old, now)))
    .map(textOf);
  const named = namedValues(sent);
  const unnamed = namedValues(expected)
    .filter((value) => !named.includes(value))
    .map((value) => JSON.stringify(value));
  return [...new Set([...surprises, ...[...lost, ...unnamed].map((it) => `${at} is never ${it}`)])];
}
