import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { sleep } from "../support/patience.js";
import { startServer } from "../support/server.js";
import { seatAccounts, seatGuests } from "../support/table.js";

/** What the socket has heard said by the time that it hears `last`. */
async function heardUntil(socket, last) {
  await socket.next("chat", { text: last });
  return socket.heard("chat").map(({ text }) => text);
}

async function spectatorOf(server, game) {
  const spectator = await server.guest();
  await spectator.ok("watch", { game });
  return spectator;
}

test("players' words reach everyone as they were typed, and change nothing", async (t) => {
  const server = await startServer(t);
  const table = await seatGuests(server);
  const { game, black, white } = table;
  const spectator = await spectatorOf(server, game);
  const { seq } = await table.state();
  const text = `Semoga berjaya! 五子棋 👩‍💻 <b>"x"</b> '; -- \\n %s {}`;

  await black.ok("chat", { game, text });

  for (const socket of [black, white, spectator]) {
    assertFields(await socket.next("chat"), { game, text, from: black.name, channel: "players" });
  }
  assertFields(await table.state(), { seq });
});

test("spectators' words never reach a player, on any device", async (t) => {
  const server = await startServer(t);
  const { game, black, white } = await seatGuests(server);
  const [speaker, listener] = [await spectatorOf(server, game), await spectatorOf(server, game)];
  const secondDevice = await server.connect();
  await secondDevice.ok("watch", { game });
  await secondDevice.ok("hello", { token: white.token });

  await speaker.ok("chat", { game, text: "h8 wins" });
  assertFields(await listener.next("chat"), { text: "h8 wins", channel: "spectators" });
  await black.ok("chat", { game, text: "hello" });

  for (const socket of [black, white, secondDevice]) {
    assert.deepEqual(await heardUntil(socket, "hello"), ["hello"]);
  }
});

test("a message is one line of 1 to 300 characters", async (t) => {
  const server = await startServer(t, { "no-rate-limits": true });
  const { game, black, white } = await seatGuests(server);
  const longest = "😀".repeat(300);

  for (const text of [
    "",
    "   ",
    "x".repeat(301),
    "a\nb",
    "\u001b[2J",
    "a\0b",
    "\u009b2J",
    "\u202eabc",
  ]) {
    await black.refused("bad_message", "chat", { game, text });
  }
  await black.refused("no_such_game", "chat", { game: "nonsense", text: "hello" });
  await black.ok("chat", { game, text: longest });

  assert.deepEqual(await heardUntil(white, longest), [longest]);
});

test("a flood is refused with a time to wait, and does not stop moves", async (t) => {
  const server = await startServer(t);
  const table = await seatGuests(server);
  const { game, black, white } = table;
  const allowed = [];
  let refusal;

  while (!refusal) {
    assert.ok(allowed.length < 100, "chat has no limit");
    const text = `spam ${allowed.length}`;
    const answer = await black.send("chat", { game, text });
    if (answer.type === "ok") allowed.push(text);
    else refusal = answer;
  }

  assertFields(refusal, { code: "rate_limited" });
  await table.play("h8");
  await sleep(refusal.retry_after_ms + 50);
  await black.ok("chat", { game, text: "sorry" });

  assert.deepEqual(await heardUntil(white, "sorry"), [...allowed, "sorry"]);
});

test("a message sent again with its key is heard once", async (t) => {
  const server = await startServer(t);
  const { game, black, white } = await seatGuests(server);

  await black.ok("chat", { game, text: "hello", key: "k" });
  const reconnected = await server.player(black.token);
  await reconnected.ok("chat", { game, text: "hello", key: "k" });
  await reconnected.ok("chat", { game, text: "again", key: "l" });

  assert.deepEqual(await heardUntil(white, "again"), ["hello", "again"]);
});

test("a mute stops chat, but not moves, until it is lifted", async (t) => {
  const server = await startServer(t);
  const table = await seatGuests(server);
  const { game, black, white } = table;

  await white.ok("mute", { game });
  await black.ok("chat", { game, text: "unheard" });
  await table.play("h8");
  await white.next("moved");
  await white.ok("unmute", { game });
  await black.ok("chat", { game, text: "heard" });

  assert.deepEqual(await heardUntil(white, "heard"), ["heard"]);
});

test("a block stops that player's chat at once, until it is lifted", async (t) => {
  const server = await startServer(t);
  const table = await seatAccounts(server);
  const { game, black: ana, white: ben } = table;

  await ana.rest.put("/me/blocks/ben");
  await ben.ok("chat", { game, text: "unheard" });
  await table.play("h8 i9");
  await ana.next("moved", { at: "i9" });
  await ana.rest.delete("/me/blocks/ben");
  await ben.ok("chat", { game, text: "heard" });

  assert.deepEqual(await heardUntil(ana, "heard"), ["heard"]);
});

test("what was said is there after a restart, and in its speaker's export", async (t) => {
  const server = await startServer(t);
  const { game, black: ana, white: ben } = await seatAccounts(server);
  await ana.ok("chat", { game, text: "Selamat 五目" });
  const said = { ...(await ben.next("chat")) };
  delete said.type;

  await server.restart();

  for (const reader of [await server.player(ben.token), await server.connect()]) {
    await reader.ok("get_chat", { game });
    const { lines } = await reader.next("chat_log");
    assert.deepEqual([{ game, ...lines[0] }], [said]);
  }
  assertFields(await server.rest(ana.token).get("/me/export"), { chat: [said] });
});
