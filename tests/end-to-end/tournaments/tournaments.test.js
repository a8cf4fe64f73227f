// Tournaments on the real server. tests/server/features has their rules, on simulated time.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { makeClass, withRole } from "../support/classroom.js";
import { assertFields } from "../support/fields.js";
import { eventually } from "../support/patience.js";
import { outputOf, temporaryFolder } from "../support/programs.js";
import { PASSWORD, startServer } from "../support/server.js";
import { Tournament } from "../support/tournament.js";

test("a Swiss runs itself, is followed live, and is exported in each format", async (t) => {
  const server = await startServer(t);
  const olga = await server.account("olga");
  const swiss = await Tournament.gather(server, olga, 3, { rounds: 2, round_break_s: 0 });
  await olga.rest.post(`${swiss.path}/players`, { without_device: ['=SUM(1;"2")'] });
  await olga.ok("watch_tournament", { tournament: swiss.id });
  await olga.rest.post(`${swiss.path}/start`);

  for (const round of [1, 2]) {
    for (const pairing of await swiss.pairings(round)) {
      const { game, first, board } = pairing;
      if (game) {
        await swiss.players.get(first).next("started", { game });
        await swiss.play(pairing);
      } else {
        await olga.rest.put(`${swiss.path}/rounds/${round}/boards/${board}`, { result: "draw" });
      }
    }
  }

  const { status, version } = await swiss.read();
  assert.equal(status, "ended");
  await olga.next("tournament_changed", { version });
  const { entries } = await swiss.read("/standings?games=true");
  assert.equal(
    entries.reduce((sum, { score }) => sum + score, 0),
    4,
  );

  const file = async (query) =>
    (await olga.rest.request("GET", `${swiss.path}/export?${query}`)).text;
  const csv = await file("format=csv&language=ms&separator=semicolon");
  assert.match(csv, /^\uFEFF?"Kedudukan";"Nama";.*"Pusingan 2"\r\n/);
  assert.match(csv, /;"'=SUM\(1;""2""\)";"";"1";.*"\d[bw]½"\r\n/);
  assert.match(await file("format=csv&language=zh-Hans"), /^\uFEFF?"名次","棋手",/);
  assert.equal((await file("format=trf")).match(/^001 /gm).length, 4);

  for (const format of ["sgf", "rif"]) {
    const saved = path.join(temporaryFolder(), `games.${format}`);
    writeFileSync(saved, await file(`format=${format}`));
    const moves = await outputOf("sebaris", ["convert", saved, "--to", "moves"]);
    assert.equal(moves.match(/d8 ?d9/g).length, 2);
  }
});

test("an arena and a double round go on as games end", async (t) => {
  const server = await startServer(t);
  const olga = await server.register("olga");
  const arena = await Tournament.gather(server, olga, 3, { format: "arena" });
  const double = await Tournament.gather(server, olga, 2, { double: true, rounds: 1 });

  for (const each of [arena, double]) {
    await olga.rest.post(`${each.path}/start`);
    await each.play(await eventually("a game", async () => (await each.pairings(1))[0]));
  }
  for (const each of [arena, double]) {
    const begun = async () => (await each.pairings(1)).filter(({ game }) => game).length === 2;
    await eventually("the next game", begun);
  }
  assertFields((await arena.read("/standings")).entries[0], { score: 2, tiebreaks: [1] });
});

test("a dropped bye is logged, and a player on an old client sits the round out", async (t) => {
  const server = await startServer(t);
  const olga = await server.register("olga");
  const swiss = await Tournament.gather(server, olga, 0, { rule: "renju", opening: "soosyrv8" });
  const players = `${swiss.path}/players`;
  for (const name of ["ana", "ben"]) await (await server.register(name)).rest.post(players);
  await olga.rest.put(`${players}/ana`, { bye: true });

  const old = await server.account("old");
  await old.rest.post(`${players}?protocol=2`);
  await eventually("the refusal", async () => {
    const { body } = await old.rest.request("POST", players);
    return body.code === "client_outdated";
  });

  await olga.rest.post(`${swiss.path}/start`);
  assertFields((await swiss.pairings(1))[0], { first: "ana", second: "ben" });
  assertFields((await old.rest.get(swiss.path)).me, { state: "absent", games: [] });
  assertFields((await swiss.read("/log")).actions[0], { action: "bye_dropped", name: "ana" });
});

test("a class's tournament follows its pupils, its teacher and its end", async (t) => {
  const server = await startServer(t);
  const teacher = await withRole(server, "cikgu", "teacher");
  const { id: club, path: classPath, pupils } = await makeClass(teacher, "Ali\nAbu\nSiti");
  const starts_at = new Date(Date.now() + 3_600_000).toISOString();
  const fields = { format: "round_robin", club, whole_class: true, weekly: true, starts_at };
  const league = await Tournament.gather(server, teacher, 0, fields);

  const { next_week } = await teacher.rest.post(`${league.path}/start`);
  assertFields(await teacher.rest.get(`/tournaments/${next_week}`), { players: 3 });
  await server.rest().refused("404 no_such_tournament", "GET", league.path);
  assert.deepEqual((await server.rest().get(`/tournaments?club=${club}`)).tournaments, []);

  const listed = await teacher.rest.get(`/tournaments?player=${pupils[0].name}&status=playing`);
  assert.equal(listed.tournaments.length, 1);
  assert.equal((await teacher.rest.get("/me/export")).tournaments.length, 2);

  await teacher.rest.delete(`${classPath}/pupils/${pupils[0].name}`);
  assert.ok((await league.read("/standings")).entries.some(({ name }) => name === "Player~1"));
  await teacher.rest.delete(`${classPath}?pupils=release`);
  await teacher.rest.refused("404 no_such_tournament", "GET", league.path);
  await teacher.rest.delete("/me", { password: PASSWORD });
});
