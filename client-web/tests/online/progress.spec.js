// Progress follows an account between devices and tabs, and stays away from other people.
import { cpSync, rmSync } from "node:fs";
import { dirname } from "node:path";

import { expect, test } from "../support/fixtures.js";
import { en } from "../support/phrases.js";
import { expectLessonsDone, finishLesson, kindsOnServer, resign } from "../support/progress.js";
import { openWith, pointsOf, storedWin } from "../support/wins.js";

async function deviceOf(visit, name, options) {
  const visitor = await visit("", options);
  await visitor.logIn(name);
  return visitor;
}

test("two devices that played offline merge without loss", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const [phone, laptop] = await Promise.all([deviceOf(visit, "ana"), deviceOf(visit, "ana")]);
  await Promise.all([phone.isReadyOffline(), laptop.isReadyOffline()]);
  await server.stop();

  await finishLesson(phone, "better_end");
  await finishLesson(laptop, "attack_and_defend");
  await laptop.go("ladder");
  await laptop.press(/Mousedeer/);
  await laptop.place("h8");
  await resign(laptop);

  await server.start({ samePort: true });
  await expect.poll(() => kindsOnServer(ana)).toEqual(["game", "lesson", "lesson"]);
  await expectLessonsDone(phone, 2);
  await expectLessonsDone(laptop, 2);
  await phone.go("ladder");
  await expect(phone.button(/Mousedeer/)).toContainText("won 0 of 1");
});

test("a win shows on a second device, can be reviewed there, and pays once", async ({
  server,
  visit,
}) => {
  const ana = await server.register("ana");
  const win = await storedWin(server, null);
  const first = await deviceOf(visit, "ana");
  await openWith(first, [win]);
  await first.press("Add to my account");
  await expect(first.main).toContainText("Counted");
  await expect.poll(() => kindsOnServer(ana)).toEqual(["game"]);

  const second = await deviceOf(visit, "ana");
  await expect(second.main.locator(".figures dd")).toHaveText(["10", "1", "1 day"]);
  await second.follow("History");
  await expect(second.main.locator(".figures dd")).toHaveText(["10", "1", "1"]);
  await second.follow(/Computer \(Easy\)/);
  await expect(second.status).toContainText("You win");
  expect(await second.moves()).toEqual(win.moves);
  await second.press("Review");
  await expect(second.page.locator(".graph")).toBeVisible();

  expect((await ana.rest.get("/me/export")).results).toHaveLength(1);
  expect(await pointsOf(server, "ana")).toBe(10);
});

test("two tabs of a guest keep each other's lessons", async ({ visit }) => {
  const first = await visit("help");
  const second = await first.newTab("help");

  await Promise.all([finishLesson(first, "better_end"), finishLesson(second, "attack_and_defend")]);

  await expectLessonsDone(first, 2);
});

test("progress passes to nobody else, and the guest's only by choice", async ({
  server,
  visit,
}) => {
  const [ana, ben] = [await server.register("ana"), await server.register("ben")];
  const visitor = await visit("help");
  await finishLesson(visitor, "better_end");
  await visitor.go("");
  await visitor.press(/^Next opponent/);
  await resign(visitor);

  await visitor.go("");
  await visitor.logIn("ana");
  await expect(visitor.main).toContainText("1 lesson · 1 game");
  await visitor.press("Not mine");
  await expect(visitor.main).not.toContainText("Is this progress yours?");
  await finishLesson(visitor, "attack_and_defend");
  await expect.poll(() => kindsOnServer(ana)).toEqual(["lesson"]);
  await visitor.logOut();

  await visitor.go("");
  await visitor.logIn("ben");
  await visitor.press("Add to my account");
  await expect.poll(() => kindsOnServer(ben)).toEqual(["game", "lesson"]);
  await expectLessonsDone(visitor, 1);
  await visitor.logOut();
  await expectLessonsDone(visitor, 0);
});

test("what version 0.1.0 stored goes to the player at the device, once", async ({
  server,
  visit,
}) => {
  const ana = await server.register("ana");
  const visitor = await deviceOf(visit, "ana");
  await visitor.store("lessons", ["centre"]);
  await visitor.store("solved-puzzles", ["94a33831"]);
  await visitor.store("missed-wins", ["win 1 freestyle 15 d8d9e8e9f8f9g8g9 c8", "unreadable"]);

  await expectLessonsDone(visitor, 1);
  await expect.poll(() => kindsOnServer(ana)).toEqual(["lesson", "missed", "solved"]);
  await visitor.logOut();
  await expectLessonsDone(visitor, 0);
});

test("a long list is read in pages, past entries that the app cannot read", async ({
  server,
  visit,
}) => {
  const ana = await server.register("ana");
  for (const batch of [1, 2, 3]) {
    const entries = Array.from({ length: 200 }, (_, index) => `later-kind ${batch} ${index}`);
    await ana.rest.post("/me/progress", { entries });
  }
  await ana.rest.post("/me/progress", { entries: ['solved "\\ 5 900', "lesson centre 5"] });

  await expectLessonsDone(await deviceOf(visit, "ana"), 1);
});

/** Backs the server up, and returns the way to restore that. */
async function backUp(server) {
  const folder = dirname(server.database);
  const backup = test.info().outputPath("backup");
  const whileStopped = async (work) => {
    await server.stop();
    work();
    await server.start({ samePort: true });
  };

  await whileStopped(() => cpSync(folder, backup, { recursive: true }));
  return () =>
    whileStopped(() => {
      rmSync(folder, { recursive: true });
      cpSync(backup, folder, { recursive: true });
    });
}

test("what a restored backup lacks is sent again, whoever writes to it first", async ({
  server,
  visit,
}) => {
  const ana = await server.register("ana");
  const visitor = await deviceOf(visit, "ana");
  const restore = await backUp(server);

  // The device learns of this lesson only from the server, and is then the only one to have it.
  await ana.rest.post("/me/progress", { entries: ["lesson centre 5"] });
  await expectLessonsDone(visitor, 1);
  await restore();
  await expect.poll(() => kindsOnServer(ana)).toEqual(["lesson"]);

  await finishLesson(visitor, "better_end");
  await expect.poll(() => kindsOnServer(ana)).toEqual(["lesson", "lesson"]);
  await visitor.page.goto("about:blank");
  await restore();
  await ana.rest.post("/me/progress", { entries: ["solved 94a33831 5 0"] });

  await expectLessonsDone(visitor, 2);
  await expect.poll(() => kindsOnServer(ana)).toEqual(["lesson", "lesson", "solved"]);
});

test("a player whose account a restore has lost can take their progress to a new one", async ({
  server,
  visit,
}) => {
  const restore = await backUp(server);
  await server.register("ana");
  const visitor = await deviceOf(visit, "ana");
  await visitor.press(/^Next opponent/);
  await resign(visitor);
  await finishLesson(visitor, "better_end");

  await restore();
  const ana = await server.register("ana");
  await visitor.go("");
  await visitor.logIn("ana");
  await expectLessonsDone(visitor, 0);

  await visitor.go("");
  await visitor.press("Yes, that was me");
  await expect.poll(() => kindsOnServer(ana)).toEqual(["game", "lesson"]);
});

test("a deleted account's progress goes to neither the guest nor a namesake", async ({
  server,
  visit,
}) => {
  const ana = await server.register("ana");
  const visitor = await deviceOf(visit, "ana");
  await visitor.store("lessons", ["centre"]);
  await finishLesson(visitor, "better_end");
  await visitor.go("");
  await visitor.press(/^Next opponent/);
  await resign(visitor);
  await expect.poll(() => kindsOnServer(ana)).toEqual(["game", "lesson", "lesson"]);

  await visitor.deleteAccount();
  await expectLessonsDone(visitor, 0);

  const namesake = await server.register("ana");
  await visitor.logIn("ana");
  await finishLesson(visitor, "attack_and_defend");
  await expect.poll(() => kindsOnServer(namesake)).toEqual(["lesson"]);
  await visitor.go("history");
  await expect(visitor.main).toContainText(en["history.empty"]);
  await expect(visitor.button(en["guestWins.leave"])).toBeHidden();
});
