// Who may read a study: by link, in a club, and within the walls round pupils.
import assert from "node:assert/strict";
import { test } from "node:test";

import { logIn, makeClass, withRole } from "../support/classroom.js";
import { assertFields } from "../support/fields.js";
import { startServer } from "../support/server.js";
import { KAGETSU, keep, textOf } from "../support/studies.js";

/** The names of those who can read it. The others get what an unknown id gets. */
async function readersOf({ path }, callers) {
  const readers = [];
  for (const [name, caller] of Object.entries(callers)) {
    const told = (await caller.rest.request("GET", path)).text + (await textOf(caller, path));
    const unknown = await textOf(caller, "/studies/none");
    if (told.endsWith(KAGETSU)) readers.push(name);
    else assert.equal(told, unknown + unknown);
  }
  return readers.join(" ");
}

async function listedIn(club, { rest }) {
  return (await rest.get(`/studies?club=${club}`)).studies.map(({ id }) => id);
}

test("a study is private, then open by its link, and only its owner changes it", async (t) => {
  const server = await startServer(t);
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const host = await withRole(server, "hana", "host");
  const callers = { ana, ben, host, visitor: { rest: server.rest() } };
  const study = await keep(ana);
  const sharing = `${study.path}/sharing`;
  assert.equal(await readersOf(study, callers), "ana");

  await ana.rest.put(sharing, { visibility: "link" });
  assert.equal(await readersOf(study, callers), "ana ben host visitor");
  assertFields(await ben.rest.get(study.path), { owner: "ana", own: false, version: 1 });
  await ben.rest.refused("403 not_allowed", "PUT", study.path, { version: 1, name: "Mine" });
  await ben.rest.refused("403 not_allowed", "PUT", sharing, { visibility: "owner" });
  await host.rest.refused("403 not_allowed", "DELETE", study.path);
  await ana.rest.refused("400 bad_request", "PUT", sharing, { visibility: "club" });
  await server.rest("ended").refused("401 unauthorized", "GET", study.path);

  await host.rest.put("/admin/settings", { members_only: true });
  await server.rest().refused("403 members_only", "GET", `${study.path}/sgf`);
  assert.equal(await textOf(ben, study.path), KAGETSU);
});

test("a club's study is for its members, until its owner leaves or the club ends", async (t) => {
  const server = await startServer(t);
  const [ana, ben, cy] = await Promise.all(["ana", "ben", "cy"].map((it) => server.register(it)));
  const { id: club } = await ana.rest.post("/clubs", { name: "Kelab" });
  await ben.rest.post("/clubs/join", { code: (await ana.rest.get(`/clubs/${club}`)).code });
  const forClub = { visibility: "club", club };
  const callers = { ana, ben, cy, visitor: { rest: server.rest() } };

  const [anas, bens] = [await keep(ana, forClub), await keep(ben, forClub)];
  assert.equal(await readersOf(bens, callers), "ana ben");
  assert.deepEqual(await listedIn(club, ben), [bens.id, anas.id]);
  await cy.rest.refused("403 not_allowed", "GET", `/studies?club=${club}`);
  await cy.rest.refused("403 not_allowed", "PUT", `${(await keep(cy)).path}/sharing`, forClub);

  await ben.rest.refused("403 not_allowed", "PUT", `${anas.path}/sharing`, { visibility: "owner" });
  await ana.rest.put(`${bens.path}/sharing`, { visibility: "owner" });
  assert.equal(await readersOf(bens, callers), "ben");

  await ben.rest.put(`${bens.path}/sharing`, forClub);
  await ben.rest.delete(`/clubs/${club}/members/ben`);
  assert.equal(await readersOf(bens, callers), "ben");
  assert.equal(await readersOf(anas, callers), "ana");

  await ana.rest.delete(`/clubs/${club}`);
  assertFields(await ana.rest.get(anas.path), { visibility: "owner", club: null });
});

test("a mute or a ban withholds studies, and a moderator can stop their sharing", async (t) => {
  const server = await startServer(t);
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const [mo, host] = [
    await withRole(server, "mo", "moderator"),
    await withRole(server, "hana", "host"),
  ];
  const study = await keep(ana, { visibility: "link" });
  const sharing = `${study.path}/sharing`;

  await mo.rest.post("/admin/players/ana/mute", { minutes: 60 });
  assert.equal(await readersOf(study, { ana, ben, mo }), "ana mo");
  await ana.rest.refused("403 muted", "PUT", sharing, { visibility: "link" });
  await ana.rest.put(study.path, { version: 1, name: "Still saved" });
  await mo.rest.delete("/admin/players/ana/mute");
  assert.equal(await readersOf(study, { ben }), "ben");

  await mo.rest.post("/admin/players/ana/ban", {});
  assert.equal(await readersOf(study, { ben, mo }), "mo");
  await mo.rest.put(sharing, { visibility: "owner" });
  assert.equal(await readersOf(study, { ben, mo }), "");
  const [logged] = (await host.rest.get("/admin/log")).actions;
  assertFields(logged, { action: "unshare_study", subject: "ana", detail: "Still saved" });

  const { path } = await keep(host, { visibility: "link" });
  await mo.rest.refused("403 not_allowed", "PUT", `${path}/sharing`, { visibility: "owner" });
});

test("studies stop at the walls round pupils", async (t) => {
  const server = await startServer(t);
  const teacher = await withRole(server, "cikgu", "teacher");
  const colleague = await withRole(server, "guru", "teacher");
  const stranger = await server.register("asing");
  const { id: club, path, pupils } = await makeClass(teacher, "Aina\nBadrul");
  const other = await makeClass(colleague, "Chong");
  const [aina, badrul, chong] = await Promise.all(
    [...pupils, ...other.pupils].map((pupil) => logIn(server, pupil)),
  );
  const plain = {
    rest: server.rest((await teacher.rest.post("/me/tokens", { label: "a" })).token),
  };
  const visitor = { rest: server.rest() };
  const callers = { aina, badrul, chong, teacher, plain, colleague, stranger, visitor };

  const study = await keep(aina, { visibility: "club", club });
  const sharing = `${study.path}/sharing`;
  assert.equal(await readersOf(study, callers), "aina badrul teacher");
  await aina.rest.refused("403 not_allowed", "PUT", sharing, { visibility: "link" });
  await aina.rest.refused("403 not_allowed", "PUT", sharing, {
    visibility: "club",
    club: other.id,
  });

  const lesson = await keep(teacher, { visibility: "link" });
  const foreign = await keep(stranger, { visibility: "link" });
  assert.equal(await readersOf(lesson, { aina, chong, stranger }), "aina stranger");
  assert.equal(await readersOf(foreign, { aina, teacher }), "teacher");

  await teacher.rest.put(path, { chat: false });
  assert.equal(await readersOf(study, callers), "aina teacher");
  assert.equal(await readersOf(lesson, { aina }), "aina");
  assert.deepEqual([await listedIn(club, badrul), await listedIn(club, teacher)], [[], [study.id]]);

  await teacher.rest.post(`${path}/pupils/${pupils[0].name}/release`);
  assert.equal(await readersOf(study, callers), "aina");
});
