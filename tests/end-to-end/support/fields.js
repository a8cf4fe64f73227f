// Assertions on part of a message.
import assert from "node:assert/strict";

/** `actual` has the fields of `expected`, and may have others. */
export function assertFields(actual, expected) {
  const found = Object.keys(expected).map((key) => [key, actual[key]]);
  assert.deepEqual(Object.fromEntries(found), expected);
}

export function assertBetween(value, least, most, what) {
  assert.ok(least <= value && value <= most, `${what} is ${value}, not ${least} to ${most}`);
}
