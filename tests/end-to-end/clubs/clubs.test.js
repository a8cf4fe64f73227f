// Clubs that players join by a code.
import assert from "node:assert/strict";
import { test } from "node:test";

import { membersOf, withRole } from "../support/classroom.js";
import { submit, winOver } from "../support/computer.js";
import { assertFields } from "../support/fields.js";
import { eventually } from "../support/patience.js";
import { PASSWORD, startServer } from "../support/server.js";

/** Ana's club, which Ben and then Cik have joined. */
async function club(t) {
  const server = await startServer(t);
  const [ana, ben, cik] = [
    await server.register("ana"),
    await server.register("ben"),
    await server.register("cik"),
  ];
  const { id } = await ana.rest.post("/clubs", { name: " Kelab  Gomoku " });
  const path = `/clubs/${id}`;
  const { code } = await ana.rest.get(path);

  for (const { rest } of [ben, cik]) await rest.post("/clubs/join", { code });
  return { server, ana, ben, cik, id, path, code };
}

const namesOf = (rows) => rows.map(({ name }) => name);

test("a code lets accounts in until it is renewed, and a club is for its members", async (t) => {
  const { server, ana, ben, id, path, code } = await club(t);
  const dan = await server.register("dan");
  const guest = await server.guest();

  const typed = { code: ` ${code.toUpperCase().replace(/^.{6}/, "$&-")}` };
  assertFields(await dan.rest.post("/clubs/join?preview=true", typed), { name: "Kelab Gomoku" });
  for (const part of ["", "/members", "/leaderboard", "/games"]) {
    await dan.rest.refused("403 not_allowed", "GET", path + part);
  }
  await dan.rest.refused("404 no_such_club", "GET", "/clubs/nowhere");
  await guest.rest.refused("403 account_required", "POST", "/clubs/join", typed);
  await guest.rest.refused("403 account_required", "POST", "/clubs", { name: "Guests" });
  await dan.rest.refused("422 invalid_club_name", "POST", "/clubs", { name: "two\nlines" });

  const again = await ben.rest.post("/clubs/join", typed);
  assertFields(again, { id, members: 3, owner: false, owners: ["ana"], code: null });
  await ben.rest.refused("403 not_allowed", "POST", `${path}/code`);
  await ben.rest.refused("403 not_allowed", "PUT", path, { name: "Mine" });
  await ben.rest.refused("403 not_allowed", "DELETE", `${path}/members/cik`);
  await ben.rest.refused("403 not_allowed", "DELETE", path);

  const renewed = await ana.rest.post(`${path}/code`);
  await dan.rest.refused("404 bad_club_code", "POST", "/clubs/join", { code });
  await dan.rest.post("/clubs/join", renewed);
  await ana.rest.put(path, { name: "五子棋" });
  assertFields((await dan.rest.get("/clubs")).clubs[0], { name: "五子棋", members: 4 });

  const first = await dan.rest.get(`${path}/members?limit=3`);
  assert.deepEqual(namesOf(await membersOf(dan, path, `?cursor=${first.next}`)), ["dan"]);

  const twice = [1, 2].map(() => dan.rest.post("/clubs", { name: "Dan's", key: "tap" }));
  assert.deepEqual(...(await Promise.all(twice)));
});

test("a club has its own leaderboard, and shows who is online", async (t) => {
  const { server, ana, ben, path } = await club(t);
  const dan = await server.account("dan");
  await submit(dan.rest, await winOver(server, "easy"));
  await submit(ben.rest, await winOver(server, "easy", { seed: 2 }));

  const { entries } = await ana.rest.get(`${path}/leaderboard`);
  assert.deepEqual(namesOf(entries), ["ben"]);
  assertFields(entries[0], { rank: 1, points: 10 });

  await server.player(ben.token);
  await eventually("Ben to be online", async () => (await ana.rest.get(path)).online === 1);
  assert.deepEqual(namesOf(await membersOf(ana, path, "?online=true")), ["ben"]);
});

test("a club always has an owner, and goes with its last member", async (t) => {
  const { server, ana, ben, cik, id, path, code } = await club(t);
  const owners = async (member) => (await member.rest.get(path)).owners;

  await ana.rest.refused("409 last_owner", "DELETE", `${path}/members/ana`);
  await ana.rest.put(`${path}/owners/cik`);
  await cik.rest.refused("403 not_allowed", "DELETE", `${path}/members/ana`);
  await cik.rest.post(`${path}/handover`, { name: "ana" });
  assert.deepEqual(await owners(cik), ["ana"]);

  await ana.rest.delete(`${path}/members/cik`);
  await ana.rest.refused("404 no_such_player", "PUT", `${path}/owners/cik`);
  await cik.rest.post("/clubs/join", { code });
  assertFields((await ana.rest.get("/me/export")).clubs[0], { id, owner: true, class: false });

  await ana.rest.delete("/me", { password: PASSWORD });
  assert.deepEqual(await owners(cik), ["ben"]);

  const host = await withRole(server, "hoss", "host");
  await host.rest.post(`/admin${path}/handover`, { name: "cik" });
  assertFields((await host.rest.get("/admin/clubs")).clubs[0], { owners: ["cik"], code: null });

  await ben.rest.delete(`${path}/members/ben`);
  await cik.rest.delete(`${path}/members/cik`);
  await cik.rest.refused("404 no_such_club", "GET", path);
});
