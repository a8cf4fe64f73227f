// From a roster to pupils who log in. tests/server/clubs has the many forms of a file.
import assert from "node:assert/strict";
import { test } from "node:test";

import { logIn, makeClass, membersOf, withRole } from "../support/classroom.js";
import { assertFields } from "../support/fields.js";
import { PASSWORD, startServer } from "../support/server.js";

const realNames = (rows) => rows.map((row) => row.real_name);

test("forty pupils are made with registration closed, and log in from one address", async (t) => {
  const server = await startServer(t);
  const teacher = await withRole(server, "cikgu", "teacher");
  await server.admin("registration", "closed");
  const names = Array.from({ length: 40 }, (_, index) => `Siti ${index} binti Ali`);

  const { path } = await makeClass(teacher);
  const making = teacher.rest.post(`${path}/pupils`, names.join("\r\n"));
  const login = server.rest().post("/sessions", { name: "cikgu", password: PASSWORD });
  assert.ok((await Promise.race([making, login])).token, "a login waited for the roster");

  const { pupils } = await making;
  assert.deepEqual(realNames(pupils), names);
  for (const { name, password } of pupils) {
    assert.match(name, /^[a-z]{4,8}[234579]{4,}$/);
    assert.match(password, /^([a-z]{4}[2-9]){3}$/);
  }

  const players = await Promise.all(pupils.map((pupil) => logIn(server, pupil)));
  assertFields(await players[0].rest.get("/me"), { name: pupils[0].name, pupil: true });

  const { cards } = await teacher.rest.post(`${path}/cards`, {});
  const scan = ({ secret }) => server.rest().post("/sessions/card", { secret });
  const logins = await Promise.all(cards.map(scan));
  assert.deepEqual(
    logins.map(({ name }) => name),
    pupils.map(({ name }) => name),
  );

  const games = [];
  for (let black = 0; black < 40; black += 2) {
    const { game } = await players[black].ok("challenge", { name: players[black + 1].name });
    await players[black + 1].ok("join", { game });
    games.push(game);
  }
  const boards = (await teacher.rest.get(`${path}/games`)).games.map(({ game }) => game);
  assert.deepEqual(boards, games.reverse());

  const screen = await server.player(teacher.token);
  for (const game of boards) await screen.ok("watch", { game });
});

test("a file sent twice, even at once, makes nobody twice, but namesakes are two", async (t) => {
  const server = await startServer(t);
  const teacher = await withRole(server, "cikgu", "teacher");
  const { path } = await makeClass(teacher);
  const send = async (file, query = "") =>
    (await teacher.rest.post(`${path}/pupils${query}`, file)).pupils;

  const file = "Nama\nAli\nZoë O'Neil\nAli\n";
  const preview = await send(file, "?preview=true");
  assert.deepEqual(preview[1], { real_name: "Zoë O'Neil", name: null, password: null });
  assert.equal((await membersOf(teacher, path)).length, 1);

  const answers = await Promise.all([send(file), send(file)]);
  const made = answers.find((rows) => rows[0].password);
  const known = made.map((row) => ({ ...row, password: null }));
  assert.deepEqual(
    answers.find((rows) => rows !== made),
    known,
  );
  assert.equal(new Set(made.map(({ name }) => name)).size, 3);

  await teacher.rest.put(`${path}/pupils/${made[2].name}`, { real_name: "Ali bin Abu" });
  const later = await send("1;ALI\n2;ZOE\u0308\u00a0O’NEIL\n3;ali\n4;Ali\n");
  assert.deepEqual(later.slice(0, 3), [
    known[0],
    known[1],
    { ...known[2], real_name: "Ali bin Abu" },
  ]);
  assert.ok(later[3].password);
  assert.equal((await membersOf(teacher, path)).length, 5);
});

test("an unclear or oversized file makes nobody, and says why", async (t) => {
  const server = await startServer(t);
  const teacher = await withRole(server, "cikgu", "teacher");
  const { path } = await makeClass(teacher);
  const route = `${path}/pupils`;
  const refused = (expected, file, query = "") =>
    teacher.rest.refused(expected, "POST", route + query, file);

  const unclear = await refused("422 bad_roster", "Bil,Nama,Kelas\n1,Ali,4A\n2,,4A\n");
  assertFields(unclear, { line: 3, cause: "missing_name", detail: "Line 3: The row has no name." });

  const western = Buffer.from("Nama\nZoë\n", "latin1");
  assertFields(await refused("422 encoding_required", western), { line: 2 });
  await refused("400 bad_request", western, "?encoding=klingon");
  const read = await teacher.rest.post(`${route}?preview=true&encoding=Windows-1252`, western);
  assert.deepEqual(realNames(read.pupils), ["Zoë"]);

  const row = "Nur Aisyah Humaira binti Mohd Khairul Anuar,150101-10-1234,4 Amanah\n";
  const longest = await teacher.rest.post(
    `${route}?preview=true`,
    row.repeat(2000).replace("Nur", ""),
  );
  assert.equal(longest.pupils.length, 2000);
  const tooMany = await refused("422 bad_roster", `Nama,KP,Kelas\n${row.repeat(2001)}`);
  assertFields(tooMany, { line: 2002, cause: "too_many_rows" });
  await refused("413 too_large", "a".repeat(2 ** 20 + 1));

  assert.equal((await membersOf(teacher, path)).length, 1);
});
