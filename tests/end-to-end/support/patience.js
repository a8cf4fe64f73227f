// Waiting for a condition. Nothing here measures speed: the limit only turns a hang into a failure.
import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

export const PATIENCE_MS = 120_000;
const POLL_MS = 50;
const DAY_MS = 86_400_000;

/** Settles as `promise` does, or fails with `what`, a text or a function that gives one. */
export async function inTime(promise, what) {
  const error = new Error();
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => {
      error.message = `gave up waiting for ${typeof what === "function" ? what() : what}`;
      reject(error);
    }, PATIENCE_MS);
  });

  try {
    return await Promise.race([promise, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Asks `look` until it gives a truthy value, and returns that. */
export async function eventually(what, look) {
  const deadline = performance.now() + PATIENCE_MS;

  while (performance.now() < deadline) {
    const found = await look();
    if (found) return found;
    await sleep(POLL_MS);
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** Waits out the UTC day if it is about to end, so that no week or month ends during a test. */
export async function clearOfMidnight() {
  while (DAY_MS - (Date.now() % DAY_MS) < PATIENCE_MS) await sleep(POLL_MS);
}
