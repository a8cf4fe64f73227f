import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "./support/fields.js";
import { PASSWORD, startServer } from "./support/server.js";
import { BLACK_WINS, seat, seatAccounts } from "./support/table.js";

const MOST_TRIES = 200;

/** Asks again and again until it is refused, and returns the refusal. */
async function untilRefused(ask, isRefusal) {
  for (let count = 0; count < MOST_TRIES; count++) {
    const answer = await ask(count);
    if (isRefusal(answer)) return answer;
  }
  assert.fail(`not refused in ${MOST_TRIES} tries`);
}

const isError = ({ type }) => type === "error";

test("a class of 40 behind one address registers and plays on the defaults", async (t) => {
  const server = await startServer(t);
  const pair = async (_, desk) => {
    const names = [`left${desk}`, `right${desk}`];
    const table = await seat(...(await Promise.all(names.map((name) => server.account(name)))));

    await table.play(BLACK_WINS);
    return (await table.ended()).reason;
  };

  assert.deepEqual(await Promise.all(Array.from({ length: 20 }, pair)), Array(20).fill("five"));
});

test("a body or a message that is too large is refused, and others play on", async (t) => {
  const server = await startServer(t);
  const table = await seatAccounts(server);
  const socket = await server.guest();
  const huge = "x".repeat(70_000);

  await server.rest().refused("413 too_large", "POST", "/accounts", { name: huge });
  await assert.rejects(socket.send("chat", { game: table.game, text: huge }), /closed \(1009\)/);

  await table.play("h8");
});

test("a binary message is refused, and the socket stays open", async (t) => {
  const socket = await (await startServer(t)).connect();

  const answer = await socket.sendRaw(Buffer.from('{"type":"ping","id":1}'));

  assertFields(answer, { code: "bad_message", id: null });
  await socket.ok("ping");
});

test("guessing a password is slowed, for that name only, and logins in use go on", async (t) => {
  const server = await startServer(t);
  const ana = await server.register("ana");
  await server.register("ben");
  const guess = (count) =>
    server.rest().request("POST", "/sessions", { name: "ana", password: `guess number ${count}` });

  const { status, headers } = await untilRefused(guess, (answer) => answer.status !== 401);

  assert.equal(status, 429);
  assert.ok(Number(headers["retry-after"]) >= 1);
  await ana.rest.get("/me");
  await server.rest().post("/sessions", { name: "ben", password: PASSWORD });
});

test("unfinished games have a limit, rematches included, and ending one makes room", async (t) => {
  const table = await seatAccounts(await startServer(t));
  const { game, black: ana } = table;
  await table.play(BLACK_WINS);
  const spare = await ana.ok("create");

  assertFields(await untilRefused(() => ana.send("create"), isError), { code: "limit_reached" });
  await ana.refused("limit_reached", "offer", { game, what: "rematch" });

  await ana.ok("abort", { game: spare.game });
  await ana.ok("create");
});

test("seeks and personal tokens have limits", async (t) => {
  const ana = await (await startServer(t)).account("ana");
  const seek = (count) => ana.send("seek", { clock: { initial_s: 60 + count, increment_s: 0 } });
  const token = () => ana.rest.request("POST", "/me/tokens", { label: "script" });

  assertFields(await untilRefused(seek, isError), { code: "limit_reached" });
  assertFields((await untilRefused(token, ({ status }) => status !== 201)).body, {
    status: 409,
    code: "limit_reached",
  });
});
