// A teacher sets exercises, and pupils solve them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { logIn, makeClass, withRole } from "../support/classroom.js";
import { assertFields } from "../support/fields.js";
import { startServer } from "../support/server.js";
import { OPEN_FOUR } from "../support/studies.js";

async function school(t) {
  const server = await startServer(t);
  const teacher = await withRole(server, "cikgu", "teacher");
  const room = await makeClass(teacher, "Aina\nBadrul");
  const [aina, badrul] = await Promise.all(room.pupils.map((pupil) => logIn(server, pupil)));
  const list = `${room.path}/exercises`;
  const { id } = await teacher.rest.post(list, OPEN_FOUR);
  return { server, teacher, aina, badrul, room, list, path: `${list}/${id}` };
}

async function markOf({ rest }, path, moves) {
  const { mark, reply } = await rest.post(`${path}/attempts`, { moves: moves.split(" ") });
  return [mark, reply].join(" ").trim();
}

async function resultsOf({ rest }, path) {
  const { pupils } = await rest.get(`${path}/results`);
  return pupils.map((it) => [it.real_name, it.mistakes, it.solved_at !== null]);
}

test("a pupil solves an exercise without seeing its answer, and the teacher sees who has", async (t) => {
  const { teacher, aina, badrul, list, path } = await school(t);
  await teacher.rest.post(list, OPEN_FOUR);
  const { exercises } = await aina.rest.get(list);
  assert.equal(exercises.length, 1);
  assertFields(exercises[0], { ...OPEN_FOUR, solutions: null, solvers: null, solved: false });

  for (const moves of ["a2", "a2", "k8 l8 a2"])
    assert.equal(await markOf(aina, path, moves), "wrong");
  assert.equal(await markOf(aina, path, "k8"), "right l8");
  assert.equal(await markOf(aina, path, "k8 l8 g8"), "solved");
  assert.equal(await markOf(aina, path, "a3"), "wrong");
  assert.equal(await markOf(teacher, path, "g8"), "solved");

  // Five with a reply that the exercise never gave.
  assert.equal(await markOf(badrul, path, "k8 a2 l8"), "wrong");
  assert.deepEqual(await resultsOf(teacher, path), [
    ["Aina", 2, true],
    ["Badrul", 1, false],
  ]);
  assertFields((await aina.rest.get(list)).exercises[0], { solved: true });
  assertFields((await teacher.rest.get(list)).exercises[0], { ...OPEN_FOUR, solvers: 1 });
  assertFields((await aina.rest.get("/me/export")).exercises[0], { mistakes: 2 });
});

test("any five solves it, and a solution may end with a reply", async (t) => {
  const { teacher, aina, list } = await school(t);
  const set = async (changes) =>
    `${list}/${(await teacher.rest.post(list, { ...OPEN_FOUR, ...changes })).id}`;

  const four = await set({ black: ["h8", "i8", "j8", "k8"], solutions: [{ moves: ["l8"] }] });
  assert.equal(await markOf(aina, four, "g8"), "solved");
  assert.equal(await markOf(aina, four, "h9"), "wrong");
  const block = await set({ size: 20, first: "white", solutions: [{ moves: ["g8", "t20"] }] });
  assert.equal(await markOf(aina, block, "g8"), "solved t20");

  for (const moves of [[], ["g8", "t20"]]) {
    await aina.rest.refused("400 bad_request", "POST", `${block}/attempts`, { moves });
  }
  const { next } = await aina.rest.get(`${list}?limit=2`);
  assertFields((await aina.rest.get(`${list}?cursor=${next}`)).exercises[0], { size: 20 });
});

test("an exercise that cannot be played is refused with its cause", async (t) => {
  const { teacher, list } = await school(t);
  const solving = (moves) => ({ solutions: [{ moves: moves.split(" ") }] });

  for (const [changes, cause] of [
    [{ size: 4 }, /5 to 22/],
    [{ white: ["h8"] }, /position/],
    [{ white: ["p16"] }, /position/],
    [{ white: ["a1", "a2", "a3", "a4", "a5"] }, /position/],
    [{ solutions: [] }, /1 to 20/],
    [{ solutions: [{ moves: [] }] }, /1 to 99/],
    [solving("h9"), /taken/],
    [solving("k8 l8 g8 a2"), /after a five/],
    [{ rule: "renju", black: ["h8", "i8", "j6", "j7"], ...solving("j8") }, /forbidden/],
  ]) {
    const body = { ...OPEN_FOUR, ...changes };
    assert.match(
      (await teacher.rest.refused("422 bad_exercise", "POST", list, body)).detail,
      cause,
    );
  }
  const wordy = { ...OPEN_FOUR, prompt: "a".repeat(501) };
  await teacher.rest.refused("422 invalid_text", "POST", list, wordy);
});

test("exercises are the class's own, and go with it", async (t) => {
  const { server, teacher, aina, room, list, path } = await school(t);
  const colleague = await withRole(server, "guru", "teacher");
  const attempt = { moves: ["g8"] };

  for (const { rest } of [aina, colleague]) {
    await rest.refused("403 not_allowed", "POST", list, OPEN_FOUR);
    await rest.refused("403 not_allowed", "GET", `${path}/results`);
    await rest.refused("403 not_allowed", "DELETE", path);
  }
  await colleague.rest.refused("403 not_allowed", "GET", list);
  await colleague.rest.refused("403 not_allowed", "POST", `${path}/attempts`, attempt);
  const elsewhere = path.replace(room.id, (await makeClass(colleague)).id);
  await colleague.rest.refused("404 not_found", "POST", `${elsewhere}/attempts`, attempt);
  await colleague.rest.refused("404 not_found", "DELETE", elsewhere);

  await markOf(aina, path, "g8");
  await teacher.rest.post(`${room.path}/pupils/${room.pupils[0].name}/release`);
  assert.deepEqual(await resultsOf(teacher, path), [["Badrul", 0, false]]);
  assert.deepEqual((await aina.rest.get("/me/export")).exercises, []);

  const mo = await withRole(server, "mo", "moderator");
  await mo.rest.post("/admin/players/cikgu/mute", { minutes: 60 });
  await teacher.rest.refused("403 muted", "POST", list, { ...OPEN_FOUR, prompt: "" });
  await teacher.rest.delete(`${room.path}?pupils=delete`);
  await teacher.rest.refused("404 no_such_club", "GET", list);
});
