import assert from "node:assert/strict";
import { test } from "node:test";

import { change } from "../support/database.js";
import { assertFields } from "../support/fields.js";
import { PASSWORD, startServer } from "../support/server.js";
import { BLACK_WINS, seat, seatAccounts, seatGuests } from "../support/table.js";

/** Of `PASSWORD`, with the least work that Argon2id allows. */
const CHEAP_HASH =
  "$argon2id$v=19$m=8,t=1,p=1$9EZoepxTSNyuHo0fE/HZvw$TAM92Fcdkhm3rAz9d5il2utpEEcXjBtkhKr9GN6OALw";

/** Of a command or a request, `ask` is granted `room` times, and then gets `limit_reached`. */
async function assertRoomFor(room, ask) {
  const codeOf = (answer) => (answer.body ?? answer).code;

  for (let count = 0; count < room; count++) {
    assert.equal(codeOf(await ask(count)), undefined, `refused after ${count}`);
  }
  assert.equal(codeOf(await ask(room)), "limit_reached");
}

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

test("a binary message is refused, and the socket stays open", async (t) => {
  const socket = await (await startServer(t)).connect();

  const answer = await socket.sendRaw(Buffer.from('{"type":"ping","id":1}'));

  assertFields(answer, { code: "bad_message", id: null });
  await socket.ok("ping");
});

test("unfinished games have a limit, rematches included, and ending one makes room", async (t) => {
  const table = await seatAccounts(await startServer(t));
  const { game, black: ana } = table;
  await table.play(BLACK_WINS);
  const spare = await ana.ok("create");

  await assertRoomFor(50 - 1, () => ana.send("create"));
  await ana.refused("limit_reached", "offer", { game, what: "rematch" });

  await ana.ok("abort", { game: spare.game });
  await ana.ok("create");
});

test("seeks and personal tokens have limits", async (t) => {
  const ana = await (await startServer(t)).account("ana");
  const seek = (count) => ana.send("seek", { clock: { initial_s: 60 + count, increment_s: 0 } });
  const token = () => ana.rest.request("POST", "/me/tokens", { label: "script" });

  await assertRoomFor(8, seek);
  await assertRoomFor(20, token);
});

test("a socket watches at most 100 games", async (t) => {
  const server = await startServer(t);
  const creators = [await server.guest(), await server.guest(), await server.guest()];
  const spectator = await server.connect();

  await assertRoomFor(100, async (count) => {
    const { game } = await creators[count % creators.length].ok("create");
    return spectator.send("watch", { game });
  });
});

test("a player blocks at most 500 others", async (t) => {
  const server = await startServer(t, { "trusted-proxies": "127.0.0.1" });
  const { rest } = await server.guest();

  await assertRoomFor(500, async (count) => {
    const other = await server.guest({ headers: { "x-forwarded-for": `192.0.2.${count % 2}` } });
    other.drop();
    return rest.request("PUT", `/me/blocks/${other.name}`);
  });
});

test("at most 50 challenges wait for one player, and answering one makes room", async (t) => {
  const server = await startServer(t);
  const ana = await server.guest();
  const challenge = async () => (await server.guest()).send("challenge", { name: ana.name });

  await assertRoomFor(50, challenge);

  await ana.ok("decline", { game: (await ana.next("challenge")).game, what: "challenge" });
  assertFields(await challenge(), { type: "ok" });
});

test("a game has at most 100 takebacks, and goes on after them", async (t) => {
  const table = await seatGuests(await startServer(t));
  const { game, black, white } = table;
  const takeback = { game, what: "takeback" };
  await table.play("h8 i9");

  for (let count = 0; count < 100; count++) {
    await black.ok("move", { game, ply: 2, at: "h9" });
    await black.ok("offer", takeback);
    await white.ok("accept", takeback);
  }
  await table.play("h9");

  await black.refused("rate_limited", "offer", takeback);
  await white.refused("rate_limited", "offer", takeback);
  await table.play("i10");
});

test("an account keeps its 100 newest logins, and all its personal tokens", async (t) => {
  const server = await startServer(t);
  const oldest = await server.register("ana");
  const personal = await oldest.rest.post("/me/tokens", { label: "script" });
  await server.stop();
  change(server.database, `UPDATE players SET password_hash = '${CHEAP_HASH}'`);
  await server.start();
  const logIn = () => server.rest().post("/sessions", { name: "ana", password: PASSWORD });

  const second = await logIn();
  for (let count = 2; count < 100; count++) await logIn();
  await oldest.rest.get("/me");
  const newest = await logIn();

  await oldest.rest.refused("401 unauthorized", "GET", "/me");
  for (const { token } of [second, newest, personal]) await server.rest(token).get("/me");
});
