import assert from "node:assert/strict";
import { test } from "node:test";

import { allStoredIn } from "../support/database.js";
import { assertFields } from "../support/fields.js";
import { sleep } from "../support/patience.js";
import { PASSWORD, startServer } from "../support/server.js";
import { BLACK_WINS, seatGuests } from "../support/table.js";

const logIn = (server, name, password = PASSWORD) =>
  server.rest().post("/sessions", { name, password });

test("a new account is logged in, and has an empty profile", async (t) => {
  const server = await startServer(t);

  const answer = await server
    .rest()
    .request("POST", "/accounts", { name: "Ana", password: PASSWORD });
  const profile = await server.rest(answer.body.token).get("/me");

  assert.equal(answer.status, 201);
  assertFields(profile, {
    name: "Ana",
    guest: false,
    bot: false,
    points: 0,
    rank: null,
    wins: { easy: 0, normal: 0, expert: 0 },
    best: null,
    ratings: [],
    role: "player",
    pupil: false,
  });
  assert.deepEqual(await server.rest().get("/players/aNA"), profile);
});

test("names are 2 to 20 ASCII letters, digits, _ or -", async (t) => {
  const server = await startServer(t, { "no-rate-limits": true });
  const bad = [
    "",
    "a",
    "a".repeat(21),
    "an a",
    " ana",
    "ana\n",
    "an\0a",
    "anä",
    "a/b",
    "'; --",
    "<b>",
    "Guest~abc123",
    "Computer~easy",
  ];

  for (const name of bad) {
    await server
      .rest()
      .refused("422 invalid_name", "POST", "/accounts", { name, password: PASSWORD });
  }
  for (const name of ["a1", "-_", "Z".repeat(20), "42"]) {
    await server.register(name);
    assertFields(await server.rest().get(`/players/${name}`), { name });
  }
});

test("of those who race for a name, in any case, one gets it", async (t) => {
  const server = await startServer(t);
  const register = (name) =>
    server.rest().request("POST", "/accounts", { name, password: PASSWORD });

  const answers = await Promise.all(["ana", "ANA", "Ana", "aNa"].map(register));

  const codes = answers.map(({ body }) => body.code ?? "made").sort();
  assert.deepEqual(codes, ["made", "name_taken", "name_taken", "name_taken"]);
});

test("passwords are 8 to 256 characters, not bytes, and every one counts", async (t) => {
  const server = await startServer(t, { "no-rate-limits": true });
  const rest = server.rest();

  for (const password of ["", "1234567", "五子棋五子棋五", "x".repeat(257)]) {
    await rest.refused("422 weak_password", "POST", "/accounts", { name: "ana", password });
  }

  const passwords = { ana: "五子棋五子棋五子", ben: "😀".repeat(256), chen: "before\0after" };
  for (const [name, password] of Object.entries(passwords)) {
    const nearly = [...password].slice(0, -1).join("") + "!";
    await server.register(name, { password });

    assertFields(await logIn(server, name, password), { name });
    await rest.refused("401 bad_credentials", "POST", "/sessions", { name, password: nearly });
  }
});

test("a wrong password and an unknown name get the same answer", async (t) => {
  const server = await startServer(t);
  await server.register("ana");
  const refusal = (name) =>
    server
      .rest()
      .refused("401 bad_credentials", "POST", "/sessions", { name, password: "not the one" });

  assert.deepEqual(await refusal("ana"), await refusal("nobody"));
  assertFields(await logIn(server, "ANA"), { name: "ana" });
});

test("logging out ends that login and its sockets, and no other", async (t) => {
  const server = await startServer(t);
  const phone = await server.account("ana");
  const laptop = await server.player((await logIn(server, "ana")).token);

  await phone.rest.delete("/sessions/current");

  await phone.next("logged_out");
  await phone.closed();
  await phone.rest.refused("401 unauthorized", "GET", "/me");
  await (await server.connect()).refused("unauthorized", "hello", { token: phone.token });
  await laptop.ok("create");
});

test("a missing or wrong token is unauthorized", async (t) => {
  const server = await startServer(t);
  const { token } = await server.register("ana");

  await server.rest().refused("401 unauthorized", "GET", "/me");
  for (const authorization of ["Bearer", "Bearer x", `Bearer ${token}x`, `Basic ${token}`, token]) {
    const answer = await server.rest().request("GET", "/me", undefined, { authorization });
    assert.equal(answer.status, 401, authorization);
  }

  const lowerCase = { authorization: `bearer ${token}` };
  assert.equal((await server.rest().request("GET", "/me", undefined, lowerCase)).status, 200);
});

test("an unused login expires, and a personal token does not", async (t) => {
  const server = await startServer(t);
  const ana = await server.register("ana");
  const personal = await ana.rest.post("/me/tokens", { label: "script" });
  await server.restart({ flags: { "login-life-s": 1 } });
  const login = await logIn(server, "ana");

  await sleep(2500);

  await server.rest(login.token).refused("401 unauthorized", "GET", "/me");
  assertFields(await server.rest(personal.token).get("/me"), { name: "ana" });
});

test("changing the password ends the other logins", async (t) => {
  const server = await startServer(t);
  const ana = await server.register("ana");
  const other = await server.player((await logIn(server, "ana")).token);
  const change = { current_password: PASSWORD, password: "an open four" };

  await ana.rest.refused("403 wrong_password", "PUT", "/me/password", {
    ...change,
    current_password: "a guess of mine",
  });
  await ana.rest.refused("422 weak_password", "PUT", "/me/password", {
    ...change,
    password: "short",
  });
  await other.rest.get("/me");
  await ana.rest.put("/me/password", change);

  await other.next("logged_out");
  await other.rest.refused("401 unauthorized", "GET", "/me");
  await ana.rest.get("/me");
  await server
    .rest()
    .refused("401 bad_credentials", "POST", "/sessions", { name: "ana", password: PASSWORD });
  await logIn(server, "ana", change.password);
});

test("a guest can come back with its token", async (t) => {
  const server = await startServer(t);
  const guest = await server.guest();
  const { game } = await guest.ok("create");

  const again = await server.player(guest.token);

  assert.match(guest.name, /^Guest~/);
  assertFields(again, { name: guest.name, games: [game] });
  assertFields(await guest.rest.get("/me"), { name: guest.name, guest: true });
  await guest.rest.refused("403 account_required", "POST", "/me/tokens", { label: "script" });
});

test("a guest who registers in mid-game plays on, and keeps the game", async (t) => {
  const server = await startServer(t);
  const table = await seatGuests(server);
  const [opening, ending] = [BLACK_WINS.slice(0, 5), BLACK_WINS.slice(6)];
  await table.play(opening);

  const { token } = await table.black.rest.post("/accounts", { name: "ana", password: PASSWORD });
  table.black = await server.player(token);

  assertFields(table.black, { name: "ana", games: [table.game] });
  await table.black.ok("watch", { game: table.game });
  assertFields(await table.black.next("state"), { black: "ana" });

  await table.play(ending);
  const { games } = await server.rest().get("/players/ana/games");
  assert.equal(games.length, 1);
  assertFields(games[0], { game: table.game, black: "ana", status: "ended" });
});

test("logins survive a restart, and no secret is stored or logged", async (t) => {
  const server = await startServer(t);
  const ana = await server.account("ana");
  const guest = await server.guest();
  const personal = await ana.rest.post("/me/tokens", { label: "script" });

  await server.restart();
  await ana.rest.get("/me");
  await guest.rest.get("/me");
  await server.stop();

  const stored = allStoredIn(server.database);

  assert.ok(stored.includes("$argon2id$"));
  for (const secret of [PASSWORD, ana.token, guest.token, personal.token]) {
    assert.ok(!stored.includes(secret) && !server.log.includes(secret), `${secret} was written`);
  }
});
