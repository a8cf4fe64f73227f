// Studies on the server: two devices of one player, and a teacher with a pupil.
import { makeClass } from "../../../tests/end-to-end/support/classroom.js";
import { temporaryFolder } from "../../../tests/end-to-end/support/programs.js";
import { keep, sgfOf, textOf } from "../../../tests/end-to-end/support/studies.js";
import { expect, test } from "../support/fixtures.js";
import { appoint } from "../support/hosts.js";

function commentOf({ page }) {
  return page.getByRole("textbox", { name: "Comment" });
}

function isSent({ main }) {
  return expect(main.locator(".saving")).toContainText("Saved on the server");
}

async function openFromServer(visitor, name) {
  await visitor.go("studies");
  await visitor.follow(new RegExp(name));
  await visitor.press("Open");
  await isSent(visitor);
}

test("two devices edit one study, and neither loses anything", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const [laptop, phone] = [await visit(), await visit("", { isRouted: true })];
  await laptop.logIn("ana");
  await phone.logIn("ana");

  await laptop.go("analysis");
  await laptop.page.getByRole("tab", { name: "Moves" }).click();
  await laptop.place("h8");
  // Long enough to go in parts.
  await commentOf(laptop).fill("长".repeat(9000));
  await laptop.press("Share");
  await laptop.answer("Keep on the server");
  await laptop.dialog.getByLabel("Who can read it").selectOption("link");
  const link = await laptop.dialog.getByLabel("The study’s link").inputValue();
  await laptop.answer("Close");
  const [{ id, name }] = (await ana.rest.get("/studies")).studies;
  await openFromServer(phone, name);

  await test.step("both change it, one of them offline", async () => {
    await phone.page.context().setOffline(true);
    await phone.place("h8 i9");
    await commentOf(phone).fill("From the phone");
    await laptop.place("h9");
    await commentOf(laptop).fill("From the laptop");
    await expect.poll(() => textOf(ana, `/studies/${id}`)).toContain("From the laptop");
    await expect(phone.main).toContainText("not yet on the server");

    await phone.page.context().setOffline(false);
    await expect(phone.main).toContainText("now has the lines and comments of both");
    await isSent(phone);
    const merged = await textOf(ana, `/studies/${id}`);
    for (const words of ["From the phone", "From the laptop"]) expect(merged).toContain(words);

    await laptop.page.reload();
    await expect(laptop.page.locator(".outline")).toContainText("From the phone");
    await expect(laptop.main).not.toContainText("another device");
  });

  await test.step("a stranger opens a copy, and the next user of a device sees none", async () => {
    const address = phone.page.url();
    await phone.logOut();
    await phone.page.goto(address);
    await expect(phone.main).toContainText("This study is hidden");
    await phone.go("studies");
    await expect(phone.main.locator(".empty:not(.waiting)")).toBeVisible();
    await expect(phone.main).toContainText("1 more study is hidden");
    await phone.page.goto(link);
    await phone.press("Open a copy");
    await phone.place("h8");
    await expect(phone.page.locator(".outline")).toContainText("From the laptop");
  });

  await ana.rest.delete(`/studies/${id}`);
  await laptop.page.reload();
  await expect(laptop.page.locator("body")).toContainText("is no longer on the server");
  await expect(laptop.page.locator(".outline")).toContainText("From the phone");
});

async function withStudy(server, visit) {
  const ana = await server.register("ana");
  const { path } = await keep(ana, { sgf: sgfOf(";B[hh]") });
  const laptop = await visit("", { isRouted: true });
  await laptop.logIn("ana");
  await openFromServer(laptop, "Kagetsu");
  return { ana, path, laptop };
}

test("a merge keeps what only the other device changed", async ({ server, visit }) => {
  const { ana, path, laptop } = await withStudy(server, visit);
  const book = (comment, label, lines) => sgfOf(`;B[hh]C[${comment}]LB[aa:${label}]${lines}`);
  await ana.rest.put(path, { version: 1, sgf: book("Wrnog", "A", "(;W[hg])(;W[ig])") });
  await laptop.page.reload();
  await expect(laptop.page.locator(".outline")).toContainText("Wrnog");

  await laptop.page.context().setOffline(true);
  await laptop.place("o1");
  await expect(laptop.main).toContainText("not yet on the server");
  await ana.rest.put(path, { version: 2, sgf: book("Right", "B", "(;W[ig])(;W[hg])") });

  await laptop.page.context().setOffline(false);
  await expect.poll(() => textOf(ana, path)).toContain("B[oo]");
  const merged = await textOf(ana, path);
  for (const kept of [/C\[Right\]/, /aa:B/, /W\[ig\].*W\[hg\]/s]) expect(merged).toMatch(kept);
});

test("a restored server that has counted past a device's version replaces nothing", async ({
  server,
  visit,
}) => {
  const { ana, path, laptop } = await withStudy(server, visit);
  const backup = `${temporaryFolder()}/backup.db`;
  await server.command(["backup", backup]);
  await commentOf(laptop).fill("After the backup");
  await expect.poll(() => textOf(ana, path)).toContain("After the backup");
  await isSent(laptop);

  await laptop.page.context().setOffline(true);
  await server.stop();
  expect(await server.command(["restore", "--force", backup])).toMatchObject({ status: 0 });
  await server.start({ samePort: true });
  for (const version of [1, 2, 3]) {
    await ana.rest.put(path, { version, sgf: sgfOf(`;B[hh]C[Phone ${version}]`) });
  }

  await laptop.page.context().setOffline(false);
  await expect.poll(() => textOf(ana, path)).toMatch(/After the backup.*Phone 3/s);
});

test("a save whose answer is lost is not taken for another device's", async ({ server, visit }) => {
  const { ana, path, laptop } = await withStudy(server, visit);
  let isLost = false;
  await laptop.page.route(`**${path}`, async (route) => {
    if (isLost || route.request().method() !== "PUT") return route.continue();
    isLost = true;
    await route.fetch();
    await route.abort();
  });

  await commentOf(laptop).fill("First words");
  await expect.poll(() => textOf(ana, path)).toContain("First words");
  await commentOf(laptop).fill("Better words");
  await expect.poll(() => textOf(ana, path)).toContain("Better words");
  expect(await textOf(ana, path)).not.toContain("First words");
  await expect(laptop.main).not.toContainText("another device");
});

test("a teacher sets an exercise, and sees that a pupil has solved it", async ({
  server,
  visit,
}) => {
  const cikgu = await appoint(server, "cikgu", "teacher");
  const { id, pupils } = await makeClass(cikgu, "Siti\nArun");
  const sgf = sgfOf("AB[hh][ih][jh]AW[hg][ig][aa]PL[B]C[<b>Win</b>](;B[kh];W[lh];B[gh])(;B[ao])");
  await keep(cikgu, { name: "Fours", sgf, visibility: "club", club: id });

  const teacher = await visit();
  await teacher.logIn("cikgu");
  await teacher.press("OK");
  await openFromServer(teacher, "Fours");
  await teacher.press("Make an exercise");
  await teacher.choose("The whole line");
  await teacher.press("Set for the class");
  await expect(teacher.page.locator("body")).toContainText("The class has the exercise");

  const pupil = await visit("login");
  await pupil.submitLogin("Log in", pupils[0].name, pupils[0].password);
  await expect(pupil.page).not.toHaveURL(/login/);
  await pupil.go(`clubs/${id}?view=studies`);
  await expect(pupil.main).toContainText("Fours");
  await pupil.go("learn");
  await pupil.follow(/1 exercise to solve/);
  await expect(pupil.main).toContainText("<b>Win</b>");
  await pupil.point("a1").click();
  await expect(pupil.main.locator(".remark .bad")).toContainText("a1");
  await pupil.point("k8").click();
  await expect(pupil.point("l8")).toHaveAccessibleName(/White/);
  await pupil.point("g8").click();
  await expect(pupil.main).toContainText("Solved!");

  await teacher.go(`clubs/${id}?view=exercises`);
  await teacher.press("Solved by 1 of 2");
  await expect(teacher.dialog.locator("tbody tr")).toHaveText(["ArunNot yet0", "SitiYes1"]);
});
