// What a host can do to players and to the server's policy.
import assert from "node:assert/strict";
import { test } from "node:test";

import { submit, winOver } from "../support/computer.js";
import { assertFields } from "../support/fields.js";
import { clearOfMidnight, eventually } from "../support/patience.js";
import { PASSWORD, startServer } from "../support/server.js";
import { seatAccounts, seatGuests } from "../support/table.js";

const namesIn = (table) =>
  table
    .split("\n")
    .slice(1)
    .map((line) => line.split(" ")[0]);

async function pointsBoard(server, period = "all") {
  const { entries } = await server.rest().get(`/leaderboard?period=${period}`);
  return entries.map(({ rank, name, points }) => `${rank} ${name} ${points}`);
}

async function refusal(server, ...words) {
  const { status, stdout, stderr } = await server.command(["admin", ...words]);
  assert.equal(stdout, "");
  return `${status} ${stderr}`;
}

function register(server, expected, fields) {
  const body = { name: "cy", password: PASSWORD, ...fields };
  return server.rest().refused(expected, "POST", "/accounts", body);
}

test("accounts are listed by name, in pages, and found by a part of it", async (t) => {
  const server = await startServer(t);
  for (const name of ["cy", "Ben", "ana", "a_b"]) await server.register(name);
  const guest = await server.guest();

  assert.deepEqual(namesIn(await server.admin("list")), ["a_b", "ana", "Ben", "cy"]);
  assert.deepEqual(namesIn(await server.admin("list", "N")), ["ana", "Ben"]);
  assert.deepEqual(namesIn(await server.admin("list", "_")), ["a_b"]);
  assert.deepEqual(namesIn(await server.admin("list", "--guests", "~")), [guest.name]);
  assert.match(await server.admin("list", "--limit", 3), /More follow: add --after Ben$/);
  assert.deepEqual(namesIn(await server.admin("list", "--after", "Ben")), ["cy"]);
});

test("a renamed player plays on, and frees the old name", async (t) => {
  const server = await startServer(t);
  const table = await seatAccounts(server);

  await server.admin("rename", "ANA", "anna");

  await table.play("h8 i9");
  assertFields(await table.state(), { black: "anna" });
  await server.register("ana");
  assert.match(await refusal(server, "rename", "anna", "BEN"), /^1 Someone has the name BEN/);
  assert.match(await refusal(server, "rename", "anna", "a b"), /^1 A name is 2 to 20/);
  assert.match(await refusal(server, "rename", "dara", "dora"), /^1 No player is named dara/);
  assert.match(await refusal(server, "rename", "anna"), /^2 NEW_NAME is required/);
});

test("a reset password is the only way in", async (t) => {
  const server = await startServer(t);
  const ana = await server.account("ana");
  const script = await ana.rest.post("/me/tokens", { label: "script" });
  const logIn = (password) => server.rest().request("POST", "/sessions", { name: "ana", password });

  const [made] = (await server.admin("reset-password", "ana")).split("\n");

  await ana.next("logged_out");
  await server.rest(script.token).refused("401 unauthorized", "GET", "/me");
  assertFields(await logIn(PASSWORD), { status: 401 });
  assertFields(await logIn(made), { status: 201 });

  const reset = (input) =>
    server.command(["admin", "reset-password", "ana", "--password-stdin"], { input });
  assertFields(await reset("short\n"), {
    status: 1,
    stderr: "A password is 8 to 256 characters.\n",
  });
  assertFields(await reset(""), { status: 1 });
  assertFields(await reset("kata laluan baharu\r\n"), { status: 0 });
  assertFields(await logIn("kata laluan baharu"), { status: 201 });
  assert.doesNotMatch(server.log + (await server.admin("log")), new RegExp(`${made}|laluan`));
});

test("a ban ends a player's games, logins and places, and its end gives the places back", async (t) => {
  const server = await startServer(t);
  const table = await seatAccounts(server);
  const { black: ana, white: ben, game } = table;
  await submit(ana.rest, await winOver(server, "easy"));
  await table.play("h8 i9");
  await ana.ok("seek", { rule: "renju" });

  await server.admin("ban", "ana", "--reason", "rude in chat");

  await ana.next("logged_out");
  assertFields(await ben.next("ended", { game }), { winner: "white", reason: "resign" });
  await server
    .rest()
    .refused("403 banned", "POST", "/sessions", { name: "ana", password: PASSWORD });
  await server
    .rest()
    .refused("401 bad_credentials", "POST", "/sessions", { name: "ana", password: "a guess" });
  await ben.refused("no_such_player", "challenge", { name: "ana" });
  assert.deepEqual(await pointsBoard(server), []);
  assert.deepEqual((await ben.rest.get("/lobby")).seeks, []);
  assert.match(await server.admin("list", "ana"), /account, banned/);
  assert.match(await server.admin("ban", "ana"), /Nothing changed/);

  await server.admin("unban", "ana");

  await server.rest().post("/sessions", { name: "ana", password: PASSWORD });
  assert.deepEqual(await pointsBoard(server), ["1 ana 10"]);
  assert.match(
    await server.admin("log"),
    /banned ana \(#1\): rude in chat\n.* unbanned ana \(#1\)$/,
  );
});

test("a void result leaves every board, and cannot be sent again", async (t) => {
  await clearOfMidnight();
  const server = await startServer(t);
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const win = await winOver(server, "normal");
  const { id } = await submit(ana.rest, win);
  await submit(ana.rest, await winOver(server, "easy"));
  for (const seed of [2, 3]) await submit(ben.rest, await winOver(server, "easy", { seed }));
  assert.match(await server.admin("results", "ana"), new RegExp(`${id} .* normal +accepted +30`));

  await server.admin("void", id);

  for (const period of ["all", "month", "week"]) {
    assert.deepEqual(await pointsBoard(server, period), ["1 ben 20", "2 ana 10"]);
  }
  assert.equal((await ana.rest.get("/me")).best.level, "easy");
  assertFields(await submit(ana.rest, win), { id, status: "voided", points: 0 });
  assert.match(await refusal(server, "void", "none"), /^1 No result has the id none/);

  await server.admin("void-points", "ben");

  assert.deepEqual(await pointsBoard(server), ["1 ana 10"]);
  assertFields(await ben.rest.get("/me"), { points: 0, rank: null, best: null });
});

test("registration can be closed, while guests and accounts play on", async (t) => {
  const server = await startServer(t);
  await server.register("ana");

  await server.admin("registration", "closed");

  await register(server, "403 registration_closed");
  const { black: guest } = await seatGuests(server);
  await guest.rest.refused("403 registration_closed", "POST", "/accounts", {
    name: "cy",
    password: PASSWORD,
  });
  await server.rest().post("/sessions", { name: "ana", password: PASSWORD });
  assertFields(await server.rest().get("/info"), { registration: "closed" });
  assert.equal(await server.admin("registration"), "closed");
  assert.match(await refusal(server, "registration", "shut"), /^2 .*shut/);
});

test("an invitation admits as many as it was made for, however they race", async (t) => {
  const server = await startServer(t);
  await server.admin("registration", "invite");
  const [code, link] = (
    await server.admin("invite", "--uses", 3, "--public-url", "https://club.example/go")
  ).split("\n");
  const [revoked] = (await server.admin("invite")).split("\n");
  await server.admin("revoke-invite", revoked);

  assert.equal(link, `https://club.example/go/register?invite=${code}`);
  await register(server, "403 invite_required");
  await register(server, "403 bad_invite", { invite: revoked });
  await server.register("ana", { invite: ` ${code.toUpperCase().replace(/..../, "$&-")} ` });
  await register(server, "409 name_taken", { name: "ana", invite: code });
  assert.match(await server.admin("invites"), new RegExp(`\\n${code} +2 [^\\n]*$`));

  const tries = ["ben", "cy", "dara", "eli"].map((name) =>
    server.rest().request("POST", "/accounts", { name, password: PASSWORD, invite: code }),
  );
  assert.deepEqual(
    (await Promise.all(tries)).map(({ status }) => status).sort(),
    [201, 201, 403, 403],
  );
  assert.doesNotMatch(server.log + (await server.admin("log")), new RegExp(code));
});

test("chat can be turned off, and on again", async (t) => {
  const server = await startServer(t);
  const { black, white, game } = await seatGuests(server);

  await server.admin("chat", "off");
  await black.refused("chat_off", "chat", { game, text: "hello" });
  assertFields(await server.rest().get("/info"), { chat: false });

  await server.admin("chat", "on");
  await black.ok("chat", { game, text: "hello again" });
  assertFields(await white.next("chat"), { text: "hello again" });
});

test("it all works while the server is stopped, or after it was killed", async (t) => {
  const server = await startServer(t);
  const table = await seatAccounts(server);
  await table.play("h8 i9");

  await server.kill();
  await server.admin("ban", "ben");
  await server.start();
  await server.admin("rename", "ana", "anna");
  await server.stop();
  await server.admin("registration", "closed");
  await server.start();

  await eventually("the game to end", async () => (await table.state()).status === "ended");
  await register(server, "403 registration_closed");
  assert.deepEqual(
    (await server.admin("log")).split("\n").map((line) => line.replace(/^\S+Z +/, "")),
    ["banned ben (#2)", "renamed ana (#1) to anna", "set registration to closed"],
  );
});
