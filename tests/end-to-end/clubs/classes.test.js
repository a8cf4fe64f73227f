// What a teacher can do to a class and its pupils, and what nobody else can.
import assert from "node:assert/strict";
import { test } from "node:test";

import { logIn, makeClass, membersOf, withRole } from "../support/classroom.js";
import { submit, winOver } from "../support/computer.js";
import { assertFields } from "../support/fields.js";
import { PASSWORD, startServer } from "../support/server.js";
import { BLACK_WINS, seat } from "../support/table.js";

async function classroom(t, roster = "Qistina Zulaikha\nXiuying Wenqian") {
  const server = await startServer(t);
  const teacher = await withRole(server, "cikgu", "teacher");
  return { server, teacher, ...(await makeClass(teacher, roster)) };
}

test("a teacher lets a pupil back in by a password, a link or a card", async (t) => {
  const { server, teacher, path, pupils } = await classroom(t);
  const [{ name }] = pupils;
  const anyone = server.rest();
  const newCard = async () =>
    (await teacher.rest.post(`${path}/cards`, { names: [name] })).cards[0];
  const scanFails = ({ secret }) =>
    anyone.refused("403 bad_secret", "POST", "/sessions/card", { secret });

  const [lost, card] = [await newCard(), await newCard()];
  await scanFails(lost);
  const { token } = await anyone.post("/sessions/card", { secret: card.secret });
  const cardsHeld = (await membersOf(teacher, path)).map((member) => member.card);
  assert.deepEqual(cardsHeld, [null, true, false]);

  await teacher.rest.delete(`${path}/pupils/${name}/card`);
  await scanFails(card);
  await server.rest(token).refused("401 unauthorized", "GET", "/me");

  const [before, third] = [await logIn(server, pupils[0]), await newCard()];
  const reset = await teacher.rest.post(`${path}/passwords`, { names: [name, name.toUpperCase()] });
  assert.equal(reset.pupils.length, 1);
  await before.next("logged_out");
  await scanFails(third);
  await anyone.refused("401 bad_credentials", "POST", "/sessions", pupils[0]);
  await logIn(server, reset.pupils[0]);
  await logIn(server, pupils[1]);

  const { secret } = await teacher.rest.post(`${path}/pupils/${name}/reset-link`);
  await anyone.post("/password-resets", { secret, password: PASSWORD });
  await teacher.rest.put(`${path}/pupils/${name}`, { name: "helang" });
  await logIn(server, { name: "helang", password: PASSWORD });

  const renameFails = (expected, change) =>
    teacher.rest.refused(expected, "PUT", `${path}/pupils/helang`, change);
  await renameFails("409 name_taken", { name: "cikgu", real_name: "Not Kept" });
  await renameFails("422 invalid_name", { name: "a b" });
  await renameFails("422 invalid_real_name", { real_name: " " });
  assertFields((await membersOf(teacher, path))[1], { real_name: "Qistina Zulaikha" });
});

test("a teacher has no power over others, and a pupil cannot slip away", async (t) => {
  const { server, teacher, id, path, pupils } = await classroom(t);
  const rival = await withRole(server, "rival", "teacher");
  const theirs = await makeClass(rival, "Ali");
  const ana = await server.register("ana");
  const club = `/clubs/${(await teacher.rest.post("/clubs", { name: "Club" })).id}`;
  const { code } = await teacher.rest.get(club);
  await ana.rest.post("/clubs/join", { code });

  const powers = (at, name) => [
    ["PUT", `${at}/pupils/${name}`, { name: "renamed" }],
    ["DELETE", `${at}/pupils/${name}`],
    ["DELETE", `${at}/pupils/${name}/card`],
    ["POST", `${at}/pupils/${name}/release`],
    ["POST", `${at}/pupils/${name}/reset-link`],
    ["POST", `${at}/pupils/${name}/move`, { to: id }],
    ["POST", `${at}/passwords`, { names: [name] }],
    ["POST", `${at}/cards`, { names: [name] }],
  ];
  const [stranger] = theirs.pupils;
  for (const [expected, at, name] of [
    ["404 no_such_player", path, "ana"],
    ["404 no_such_player", path, "cikgu"],
    ["404 no_such_player", path, stranger.name],
    ["403 not_allowed", theirs.path, stranger.name],
    ["403 not_allowed", club, "ana"],
  ]) {
    for (const power of powers(at, name)) await teacher.rest.refused(expected, ...power);
  }

  const [{ name, password }] = pupils;
  await teacher.rest.refused("403 not_allowed", "POST", `${path}/pupils/${name}/move`, {
    to: theirs.id,
  });
  await teacher.rest.refused("403 not_allowed", "POST", `${theirs.path}/pupils`, "Abu");
  await teacher.rest.refused("403 not_allowed", "POST", `${path}/code`);
  await teacher.rest.refused("409 not_a_teacher", "PUT", `${path}/owners/ana`);
  await teacher.rest.refused("409 last_class", "DELETE", `${path}/members/${name}`);
  await teacher.rest.refused("409 last_owner", "DELETE", `${path}/members/cikgu`);
  await ana.rest.refused("403 not_allowed", "POST", "/clubs", { name: "Mine", class: true });

  const pupil = await logIn(server, pupils[0]);
  for (const attempt of [
    ["POST", "/clubs/join", { code }],
    ["POST", "/clubs", { name: "Secret" }],
    ["DELETE", `${path}/members/${name}`],
    ["PUT", path, { chat: true }],
    ["POST", "/me/bot"],
    ["DELETE", "/me", { password }],
  ]) {
    await pupil.rest.refused("403 not_allowed", ...attempt);
  }
});

test("pupils move between classes, and are released or deleted at the end", async (t) => {
  const { server, teacher, path, pupils } = await classroom(t, "Ali\nAbu\nSiti\nMei");
  const [ali, abu, siti, mei] = pupils;
  const other = await makeClass(teacher, "", "5 Bestari");
  const anyone = server.rest();

  await teacher.rest.post(`${path}/pupils/${ali.name}/move`, { to: other.id });
  await teacher.rest.post(`${path}/pupils/${abu.name}/move`, { to: other.id, stay: true });
  const [moved, inBoth] = [await logIn(server, ali), await logIn(server, abu)];
  await inBoth.rest.get(`/players/${siti.name}`);
  await moved.rest.refused("404 no_such_player", "GET", `/players/${siti.name}`);
  await teacher.rest.refused("409 in_other_class", "DELETE", `${path}/pupils/${abu.name}`);
  await teacher.rest.refused("409 in_other_class", "POST", `${path}/pupils/${abu.name}/release`);

  const [{ secret }] = (await teacher.rest.post(`${path}/cards`, { names: [siti.name] })).cards;
  await teacher.rest.post(`${path}/pupils/${siti.name}/release`);
  await anyone.get(`/players/${siti.name}`);
  await anyone.refused("403 bad_secret", "POST", "/sessions/card", { secret });
  await teacher.rest.refused(
    "404 no_such_player",
    "POST",
    `${path}/pupils/${siti.name}/reset-link`,
  );
  const released = await logIn(server, siti);
  assertFields(await released.rest.get("/me/export"), { clubs: [], real_names: null });

  await teacher.rest.refused("409 class_has_pupils", "DELETE", path);
  await teacher.rest.delete(`${path}?pupils=delete`);
  await anyone.refused("401 bad_credentials", "POST", "/sessions", mei);
  assertFields(await inBoth.rest.get("/me"), { pupil: true });

  await teacher.rest.delete(`${other.path}?pupils=release`);
  assertFields(await inBoth.rest.get("/me"), { pupil: false });
  assert.deepEqual((await teacher.rest.get("/clubs")).clubs, []);
});

test("a class outlasts its teacher, who has it only with the role", async (t) => {
  const { server, teacher, path, pupils } = await classroom(t);
  const [next, host] = [
    await withRole(server, "puan", "teacher"),
    await withRole(server, "hoss", "host"),
  ];
  const profile = `/players/${pupils[0].name}`;
  const isStranger = async ({ rest }) => {
    await rest.refused("403 not_allowed", "GET", `${path}/members`);
    await rest.refused("404 no_such_player", "GET", profile);
  };
  const teaches = async (who) => {
    assert.ok((await membersOf(who, path)).some((member) => member.real_name));
    await who.rest.get(profile);
  };

  const script = {
    rest: server.rest((await teacher.rest.post("/me/tokens", { label: "a" })).token),
  };
  await isStranger(script);
  assert.deepEqual((await script.rest.get("/clubs")).clubs, []);
  await script.rest.refused("403 not_allowed", "DELETE", `${path}?pupils=delete`);

  const withTheRole = await teacher.rest.post("/me/tokens", { label: "b", with_role: true });
  await teaches({ rest: server.rest(withTheRole.token) });

  await server.admin("role", "cikgu", "player");
  await isStranger(teacher);
  assertFields((await host.rest.get("/admin/clubs")).clubs[0], { owners: [], members: 2 });
  await server.admin("role", "cikgu", "teacher");
  await teaches(teacher);

  await teacher.rest.post(`${path}/handover`, { name: "puan" });
  await isStranger(teacher);
  await teaches(next);

  await next.rest.delete("/me", { password: PASSWORD });
  await server.rest().refused("404 no_such_player", "GET", profile);
  await host.rest.post(`/admin${path}/handover`, { name: "cikgu" });
  await teaches(teacher);

  await host.rest.delete(`/admin${path}?pupils=delete`);
  await server.rest().refused("401 bad_credentials", "POST", "/sessions", pupils[0]);
});

test("a teacher switches chat and sees progress, and nobody else sees a real name", async (t) => {
  const formulas = ['=HYPERLINK("x")', "+Qistina", "-Qistina", "@Qistina", "＝Qistina"];
  const roster = ["Nama", "Qistina; Zulaikha", "Xiuying Wenqian", ...formulas].join("\t\n");
  const { server, teacher, path, pupils } = await classroom(t, roster);
  const host = await withRole(server, "hoss", "host");
  const [black, white] = [await logIn(server, pupils[0]), await logIn(server, pupils[1])];

  const table = await seat(black, white, { rated: true });
  const { game } = table;
  await black.ok("chat", { game, text: "Hai" });
  await white.rest.post("/reports", { name: black.name, game, text: "Rude" });
  assertFields(await teacher.rest.put(path, { chat: false }), { chat: false });
  await black.refused("chat_off", "chat", { game, text: "Hai" });
  await table.play(BLACK_WINS);
  await submit(black.rest, await winOver(server, "easy"));

  await submit(teacher.rest, await winOver(server, "easy", { seed: 2 }));
  const { entries } = await white.rest.get(`${path}/leaderboard`);
  assert.deepEqual(
    entries.map(({ name }) => name),
    [black.name],
  );

  const rung = (id, number, help) =>
    `game ${id} 1798588800 ${number} 0 7 first ${help} freestyle free 15 - d8d9e8e9f8f9g8g9h8`;
  await black.rest.post("/me/progress", {
    entries: [
      "lesson centre 1798588800",
      "solved 3c0c154f 1798588800 1250",
      rung("a", 3, "unaided"),
      rung("b", 9, "aided"),
      "from a later version",
    ],
  });

  const progress = await teacher.rest.get(`${path}/progress?limit=3`);
  assertFields(progress, { lessons: 5, rungs: 12 });
  assertFields(progress.pupils[0], {
    lessons: 1,
    puzzles: 1,
    ladder: 3,
    points: 10,
    practice: { wins: 2, losses: 0, draws: 0 },
    games: { wins: 1, losses: 0, draws: 0 },
  });
  assertFields(progress.pupils[2], { ladder: 0, puzzle_rating: null, last_seen_at: null });
  const rest = await teacher.rest.get(`${path}/progress?cursor=${progress.next}`);
  assert.equal(rest.pupils.length, 4);

  // Read as bytes, since a decoder drops the byte order mark.
  const download = await fetch(`${server.url}/api/v1${path}/progress.csv?language=ms`, {
    headers: { authorization: `Bearer ${teacher.token}` },
  });
  const [headings, ...rows] = Buffer.from(await download.arrayBuffer())
    .toString()
    .split("\r\n");
  assert.match(headings, /^\ufeff"Nama","Nama log masuk",/);
  assert.equal(rows[0].split(",").length, headings.split(",").length);
  assert.match(
    rows[0],
    /^"Qistina; Zulaikha","\w+","1","1","\d+","3","2","0","0","1","0","0","10"/,
  );
  for (const row of rows.slice(2, -1)) assert.match(row, /^"'/);
  const english = await teacher.rest.request("GET", `${path}/progress.csv?separator=semicolon`);
  assert.match(english.text, /"Name";"Login name";/);

  await teacher.rest.post(`${path}/passwords`, { names: [pupils[3].name] });
  await teacher.rest.put(`${path}/pupils/${pupils[4].name}`, { real_name: "Zulaikha" });
  await teacher.rest.delete(`${path}/pupils/${pupils[4].name}`);

  const player = `/players/${black.name}`;
  const routes = [
    ...["", "/games", "/ratings"].map((part) => player + part),
    ...["", "/members", "/leaderboard", "/games", "/progress"].map((part) => path + part),
    ...["sgf", "psq", "rif"].map((format) => `/games/${game}/record?format=${format}`),
    ...["clubs", "log", "overview", "players", "reports"].map((part) => `/admin/${part}`),
    `/admin${player}`,
    `/games/${game}`,
    ...["/clubs", "/lobby", "/leaderboard", "/players?online=true", "/me", "/metrics"],
  ];
  const seen = [
    server.log,
    await server.admin("log"),
    JSON.stringify([black.messages, white.messages]),
  ];
  for (const route of routes) {
    const answers = await Promise.all(
      [server.rest(), white.rest, host.rest].map((client) => client.request("GET", route)),
    );
    seen.push(...answers.map(({ text }) => text));
    if (!route.endsWith("/progress"))
      assert.ok(
        answers.some(({ status }) => status === 200),
        route,
      );
  }
  assert.doesNotMatch(seen.join(), /Qistina|Zulaikha|Xiuying|Wenqian/i);
  for (const { password } of pupils) assert.ok(!seen.join().includes(password));

  assertFields(await white.rest.get("/me/export"), { real_names: ["Xiuying Wenqian"] });
  assert.doesNotMatch(JSON.stringify(await teacher.rest.get("/me/export")), /Qistina/);
});
