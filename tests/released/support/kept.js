// Compares today's answer with a release's. Fields may be added, and nothing else may differ.
import assert from "node:assert/strict";

const isObject = (value) => typeof value === "object" && value !== null;

/**
 * `mayDiffer(key, today, released)` excuses a value, such as the reading of a clock. The items of a
 * list have the list's key.
 */
export function assertKept(today, released, what, mayDiffer = () => false) {
  const withoutAdditions = (key, now, then) => {
    if (mayDiffer(key, now, then)) return then;
    if (!isObject(now) || !isObject(then)) return now;
    if (Array.isArray(now)) return now.map((item, at) => withoutAdditions(key, item, then[at]));

    const keys = Object.keys(then).filter((each) => each in now);
    return Object.fromEntries(
      keys.map((each) => [each, withoutAdditions(each, now[each], then[each])]),
    );
  };

  assert.deepEqual({ [what]: withoutAdditions("", today, released) }, { [what]: released });
}
