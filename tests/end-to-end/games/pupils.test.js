// The walls round a real class. With two servers, each player's socket is on the next one.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startServer } from "../support/server.js";

const namesIn = (list) => list.map(({ name }) => name);

test("a class plays and chats out of a stranger's sight, until a pupil is released", async (t) => {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const teacher = await server.account("cikgu");
  await server.admin("role", "cikgu", "teacher");
  const { id } = await teacher.rest.post("/clubs", { name: "4 Amanah", class: true });
  const { pupils } = await teacher.rest.post(`/clubs/${id}/pupils`, "Aina\nBadrul\nChong\n");

  const players = [];
  for (const { name, password } of pupils) {
    const { token } = await server.rest().post("/sessions", { name, password });
    players.push(await server.player(token));
  }
  const [aina, badrul, chong] = players;
  const stranger = await server.account("asing");

  await stranger.ok("seek");
  await aina.ok("seek");
  assert.deepEqual(namesIn((await chong.rest.get("/lobby")).seeks), [aina.name]);
  assert.deepEqual(namesIn((await stranger.rest.get("/lobby")).seeks), ["asing"]);
  await badrul.ok("seek");
  const { game } = await aina.next("started");

  await chong.ok("watch", { game });
  await aina.ok("chat", { game, text: "selamat" });
  await chong.next("chat", { text: "selamat" });
  await chong.ok("get_chat", { game });
  assert.equal((await chong.next("chat_log")).lines.length, 1);
  assert.equal((await chong.rest.get("/lobby")).games[0].game, game);
  assert.equal((await chong.rest.get(`/players/${aina.name}/games`)).games[0].game, game);

  await stranger.refused("no_such_game", "watch", { game });
  await stranger.refused("no_such_player", "challenge", { name: aina.name });
  await aina.refused("outside_class", "challenge", { name: "asing" });
  await stranger.rest.refused("404 no_such_game", "GET", `/games/${game}`);
  assert.deepEqual((await stranger.rest.get("/lobby")).games, []);
  assert.ok(
    !namesIn((await stranger.rest.get("/players?online=true")).players).includes(aina.name),
  );

  const challenge = await chong.ok("challenge", { name: aina.name });
  await aina.next("challenge");
  await teacher.rest.post(`/clubs/${id}/pupils/${chong.name}/release`);
  await aina.next("challenge_ended", { game: challenge.game });
  await stranger.rest.get(`/players/${chong.name}`);

  await badrul.ok("chat", { game, text: "rahsia" });
  await aina.next("chat", { text: "rahsia" });
  await chong.refused("no_such_game", "get_chat", { game });
  assert.deepEqual(chong.heard("chat", { text: "rahsia" }), []);
});
