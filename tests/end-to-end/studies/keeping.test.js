// A player's own studies: saving, versions, long texts, limits, export and deletion.
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { PASSWORD, startServer } from "../support/server.js";
import { KAGETSU, keep, library, sgfOf, textOf, upload } from "../support/studies.js";

async function withAna(t) {
  const server = await startServer(t);
  return { server, ana: await server.register("ana") };
}

test("a study comes back as it was sent, and a repeat makes no second one", async (t) => {
  const { ana } = await withAna(t);
  const body = { name: "花月", sgf: KAGETSU, key: "first" };
  const study = await ana.rest.post("/studies", body);
  const bytes = Buffer.byteLength(KAGETSU);
  assertFields(study, {
    name: "花月",
    own: true,
    visibility: "owner",
    version: 1,
    nodes: 4,
    bytes,
  });
  assert.equal(await textOf(ana, `/studies/${study.id}`), KAGETSU);

  assert.deepEqual(await ana.rest.post("/studies", body), study);
  const later = await keep(ana, { sgf: sgfOf("") });
  const first = await ana.rest.get("/studies?limit=1");
  assertFields(first.studies[0], { id: later.id, nodes: 0 });
  assert.deepEqual(await ana.rest.get(`/studies?cursor=${first.next}`), {
    studies: [study],
    next: null,
  });
});

test("of saves from one version just one is taken, and only its repeat succeeds", async (t) => {
  const { ana } = await withAna(t);
  const { path } = await keep(ana);
  const saves = [..."abcdef"].map((column) => ({ version: 1, sgf: sgfOf(`;B[${column}a]`) }));

  const answers = await Promise.all(saves.map((save) => ana.rest.request("PUT", path, save)));
  const taken = saves.filter((_, index) => answers[index].status === 200);
  assert.equal(taken.length, 1);
  assert.equal(answers.filter(({ body }) => body.code === "stale_version").length, 5);
  assert.equal(await textOf(ana, path), taken[0].sgf);
  assertFields(await ana.rest.put(path, taken[0]), { version: 2 });

  await ana.rest.refused("409 stale_version", "PUT", path, { version: 1, name: "Other" });
  await ana.rest.refused("409 stale_version", "PUT", path, { version: 1 });
  await ana.rest.refused("409 stale_version", "GET", `${path}/sgf?version=1`);
  await ana.rest.refused("409 stale_version", "DELETE", `${path}?version=1`);
  assertFields(await ana.rest.put(path, { version: 2, name: "Other" }), { version: 3, nodes: 1 });
  await ana.rest.delete(`${path}?version=3`);
  await ana.rest.refused("404 no_such_study", "PUT", path, { version: 3, sgf: KAGETSU });
});

test("what is not one whole SGF game is refused with its cause, and changes nothing", async (t) => {
  const { server, ana } = await withAna(t);
  const { path } = await keep(ana);

  for (const [sgf, cause] of [
    ["", /no game/],
    ["h8 i9", /not SGF/],
    [KAGETSU + KAGETSU, /more than one game/],
    [sgfOf(";B[hh];W[hh];B[aa]"), /already has a stone/],
    [sgfOf(";B[hh](;W[aa])(;W[hh];B[cc])"), /variation/],
    [KAGETSU.slice(0, -3), /line 1/],
  ]) {
    const { detail } = await ana.rest.refused("422 bad_study", "PUT", path, { version: 1, sgf });
    assert.match(detail, cause);
  }
  const latin = await upload(ana, "latin", Buffer.from(sgfOf(";B[hh]C[é]"), "latin1"));
  const save = { version: 1, upload: latin };
  assert.match((await ana.rest.refused("422 bad_study", "PUT", path, save)).detail, /UTF-8/);
  await ana.rest.refused("400 bad_request", "PUT", path, { ...save, sgf: KAGETSU });
  assert.equal(await textOf(ana, path), KAGETSU);

  await ana.rest.refused("400 bad_request", "POST", "/studies", { name: "No text" });
  for (const name of [" ", "a\nb", "a".repeat(101)]) {
    await ana.rest.refused("422 invalid_text", "POST", "/studies", { name, sgf: KAGETSU });
  }
  const guest = server.rest((await server.guest()).token);
  await guest.refused("403 account_required", "POST", "/studies", { name: "a", sgf: KAGETSU });
  await guest.refused("403 account_required", "PUT", "/me/uploads/a/1", KAGETSU);
});

test("an upload must be whole, is its sender's, and never changes", async (t) => {
  const { server, ana } = await withAna(t);
  const ben = await server.register("ben");
  const refuse = ({ rest }, sent) =>
    rest.refused("409 missing_parts", "POST", "/studies", { name: "a", upload: sent });

  // Parts of 7 bytes cut through characters.
  const sent = await upload(ana, "one", KAGETSU, 7);
  assert.deepEqual(await upload(ana, "one", KAGETSU, 7), sent);
  await ana.rest.refused("409 part_differs", "PUT", "/me/uploads/one/1", "other");
  await refuse(ben, sent);
  await refuse(ana, { ...sent, parts: sent.parts - 1 });
  await refuse(ana, { ...sent, parts: sent.parts + 1 });

  const { id } = await ana.rest.post("/studies", { name: "a", upload: sent });
  await refuse(ana, sent);
  await ana.rest.refused("409 part_differs", "PUT", "/me/uploads/one/32", "more");

  await ana.rest.put("/me/uploads/gap/2", KAGETSU);
  await refuse(ana, { key: "gap", parts: 1 });
  for (const route of ["a/0", "a/33", "a/x", "a%20b/1", `${"a".repeat(65)}/1`]) {
    await ana.rest.refused("400 bad_request", "PUT", `/me/uploads/${route}`, "text");
  }

  const waiting = [];
  for (const key of "abcd") waiting.push(await upload(ana, key, KAGETSU));
  await refuse(ana, waiting[0]);
  await ana.rest.post("/studies", { name: "b", upload: waiting[1] });
  assert.equal(await textOf(ana, `/studies/${id}`), KAGETSU);
});

test("a large library is kept, exported in pages, and goes with its account", async (t) => {
  const { server, ana } = await withAna(t);
  const notes = sgfOf(
    [..."abcdefghijklmno"].map((x) => `(;B[${x}a]C[${"n".repeat(60_000)}])`).join(""),
  );
  const tree = library(10, 4);
  const texts = [tree, ...Array(5).fill(notes), KAGETSU];

  const ids = [];
  for (const [index, text] of texts.entries()) {
    const sent = await upload(ana, `text${index}`, text, 500_000);
    ids.push((await ana.rest.post("/studies", { name: "a", upload: sent })).id);
  }
  const path = `/studies/${ids[0]}`;
  assertFields(await ana.rest.get(path), { nodes: 11_110, bytes: tree.length });
  await ana.rest.put(`${path}/sharing`, { visibility: "link" });

  const first = await ana.rest.get("/me/export");
  const second = await ana.rest.get(`/me/export?cursor=${first.next}`);
  assert.deepEqual([first.studies.length, second.next], [5, null]);
  assert.deepEqual(
    [...first.studies, ...second.studies].map(({ sgf }) => sgf),
    texts,
  );

  await ana.rest.delete("/me", { password: PASSWORD });
  await server.rest().refused("404 no_such_study", "GET", path);
  assert.deepEqual((await (await server.register("ana")).rest.get("/studies")).studies, []);
});
