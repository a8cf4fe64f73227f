// The rates in docs/limits.md: each allows its burst, refuses clearly, and says when to come back.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";

import WebSocket from "ws";

import { assertBetween, assertFields } from "../support/fields.js";
import { Machine } from "../support/machine.js";
import { eventually, inTime } from "../support/patience.js";
import { hasSanitizer } from "../support/programs.js";
import { head, RawConnection } from "../support/raw.js";
import { PASSWORD, startServer } from "../support/server.js";

const BEHIND_A_PROXY = { "trusted-proxies": "127.0.0.1" };
const from = (address) => ({ "x-forwarded-for": address });

/** The wait that a refusal by rate asks for, in milliseconds, or null for any other answer. */
function waitIn(answer) {
  if (answer.status === 429) return Number(answer.headers["retry-after"]) * 1000;
  return answer.code === "rate_limited" ? answer.retry_after_ms : null;
}

/** Each `prepare` returns a function that uses the rate once, as cheaply as can be. */
const RATES = {
  "logins from an address": {
    burst: 200,
    intervalMs: 1000,
    // A registration counts as one, and with a bad name it needs no hash.
    prepare: (server) => () =>
      server.rest().request("POST", "/accounts", { name: "", password: "" }),
  },
  "an account's password checks": {
    burst: 10,
    intervalMs: 30_000,
    prepare: withGuest(({ rest }) => rest.request("DELETE", "/me", { password: PASSWORD })),
  },
  "an account's exports": {
    burst: 20,
    intervalMs: 15_000,
    prepare: withGuest(({ rest }) => rest.request("GET", "/me/export")),
  },
  "an account's results": {
    burst: 500,
    intervalMs: 1000,
    prepare: withGuest(({ rest }) =>
      rest.request("POST", "/results", {
        edition: 1,
        level: "easy",
        color: "black",
        seed: 1,
        moves: [],
      }),
    ),
  },
  "guests from an address": {
    burst: 300,
    intervalMs: 5000,
    prepare: (server) => async () => (await server.connect()).send("hello"),
  },
  "a player's new games": {
    burst: 100,
    intervalMs: 1000,
    prepare: withGuest((guest) => guest.send("create", { rated: true })),
  },
  "a player's challenges": {
    burst: 20,
    intervalMs: 5000,
    prepare: withGuest((guest) => guest.send("challenge", { name: "nobody" })),
  },
  "a player's chat": {
    burst: 8,
    intervalMs: 2000,
    prepare: withGuest((guest) => guest.send("chat", { game: "none", text: "hello" })),
  },
};

function withGuest(use) {
  return async (server) => use.bind(null, await server.guest());
}

/** `allowed` came before the first refusal: the burst, and what was paid off since `began`. */
function assertBurst(allowed, { burst, intervalMs }, began) {
  const paidOff = Math.ceil((performance.now() - began) / intervalMs);
  assertBetween(allowed, burst, burst + paidOff, "the number allowed");
}

for (const [name, rate] of Object.entries(RATES)) {
  test(`${name}: ${rate.burst}, and then one in ${rate.intervalMs} ms`, async (t) => {
    const machine = new Machine();
    const use = await rate.prepare(await machine.startServer(t));
    const began = performance.now();

    let [allowed, waitMs] = [0, null];
    while ((waitMs = waitIn(await use())) === null) {
      assert.ok(++allowed < 2 * rate.burst, "it is never refused");
    }
    assertBurst(allowed, rate, began);
    assertBetween(waitMs, 1, rate.intervalMs, "the wait");

    // In steps, since the store's rates go by game time, which a leap would stop.
    let shift = 0;
    await eventually("the wait to end", async () => {
      machine.set({ steady_clock_shift_s: ++shift });
      return waitIn(await use()) === null;
    });
  });
}

// Under ThreadSanitizer a server can be too slow to use up this rate.
const skip = hasSanitizer("tsan");

test("API requests from an address: 3,000, and then one in 10 ms", { skip }, async (t) => {
  const server = await startServer(t, BEHIND_A_PROXY);
  const connection = await RawConnection.open(t, server);
  const began = performance.now();

  connection.send(head("GET", "/api/v1/info", from("192.0.2.1")).repeat(6000));
  const { index } = await connection.reads(/HTTP\/1\.1 429 .*?Retry-After: 1\r\n/s);

  const allowed = connection.text.slice(0, index).match(/HTTP\/1\.1 200/g).length;
  assertBurst(allowed, { burst: 3000, intervalMs: 10 }, began);
  assertFields(await server.rest().request("GET", "/info", undefined, from("192.0.2.2")), {
    status: 200,
  });
});

test("a socket's commands: 1,000, and then one in 10 ms", async (t) => {
  const server = await startServer(t);
  const socket = await server.connect();
  const began = performance.now();
  const answers = [];

  while (!answers.some(waitIn)) {
    answers.push(...(await Promise.all(Array.from({ length: 100 }, () => socket.send("ping")))));
    assert.ok(answers.length < 20_000, "it is never refused");
  }

  assertBurst(answers.findIndex(waitIn), { burst: 1000, intervalMs: 10 }, began);
  await (await server.connect()).ok("ping");
});

test("a socket that sends 5,000 messages past its rate is closed, whatever they are", async (t) => {
  const server = await startServer(t);

  for (const message of ['{"type":"ping","id":1}', "not JSON", Buffer.from("binary")]) {
    const socket = new WebSocket(`ws://${server.address}/api/v1/ws`);
    let answers = 0;
    socket.on("message", () => answers++);
    await once(socket, "open");

    for (let count = 0; count < 12_000; count++) socket.send(message);
    const [code] = await inTime(once(socket, "close"), "the socket to close");

    assert.equal(code, 1008);
    assert.ok(answers >= 1000 + 5000, `closed after ${answers} answers`);
  }
});

test("a stranger's wrong passwords stop the stranger, and not the owner", async (t) => {
  const server = await startServer(t, BEHIND_A_PROXY);
  const ana = await server.register("ana");
  await server.register("ben");
  const logIn = async (address, name, password) =>
    (await server.rest().request("POST", "/sessions", { name, password }, from(address))).status;
  const began = performance.now();

  // Neither the name's case nor another address in one IPv6 /64 gets more guesses.
  let guesses = 0;
  while (
    (await logIn(`2001:db8::${guesses + 1}`, guesses % 2 ? "ana" : "ANA", "a guess")) === 401
  ) {
    assert.ok(++guesses < 50, "it is never refused");
  }

  assertBurst(guesses, { burst: 10, intervalMs: 30_000 }, began);
  assert.equal(await logIn("2001:db8::1", "ana", "a guess"), 429);
  assert.equal(await logIn("2001:db8::1", "ben", PASSWORD), 201);
  assert.equal(await logIn("192.0.2.1", "ana", PASSWORD), 201);
  await ana.rest.get("/me");
});

test("a flood of logins from one address does not hold up another's", async (t) => {
  const server = await startServer(t, BEHIND_A_PROXY);
  await server.register("ana");
  const logIn = (address, name) =>
    server.rest().request("POST", "/sessions", { name, password: PASSWORD }, from(address));
  const statuses = [];

  const flood = Array.from({ length: 150 }, async (_, number) =>
    statuses.push((await logIn("192.0.2.1", `nobody${number}`)).status),
  );
  await Promise.any(flood);
  const before = statuses.length;
  const { status } = await logIn("192.0.2.2", "ana");

  assert.equal(status, 201);
  assert.deepEqual(new Set(statuses), new Set([401]));
  assertBetween(statuses.length - before, 0, 50, "the number of the flood that went first");
  await server.kill();
});

/** Sends all at once, and returns the first answer with `status`. Stopping spares the hashing. */
async function firstRefusal(server, status, requests) {
  const refusals = requests.map(async (request) => {
    const answer = await request;
    assert.equal(answer.status, status);
    return answer;
  });
  const refusal = await Promise.any(refusals);

  await server.kill();
  return refusal;
}

test("registrations from an address: 100, and then one in 30 s", async (t) => {
  const server = await startServer(t);
  const register = (_, number) =>
    server.rest().request("POST", "/accounts", { name: `pupil${number}`, password: PASSWORD });

  const refusal = await firstRefusal(server, 429, Array.from({ length: 110 }, register));

  assert.match(refusal.body.detail, /registrations/);
  assertBetween(waitIn(refusal), 1000, 30_000, "the wait");
});

test("when too many passwords wait to be hashed, the next is told busy", async (t) => {
  const server = await startServer(t, BEHIND_A_PROXY);
  const logIn = (_, number) =>
    server
      .rest()
      .request("POST", "/sessions", { name: "ana", password: PASSWORD }, from(`192.0.2.${number}`));

  const { body, headers } = await firstRefusal(server, 503, Array.from({ length: 250 }, logIn));

  assertFields(body, { code: "busy" });
  assert.ok(Number(headers["retry-after"]) >= 1);
});
