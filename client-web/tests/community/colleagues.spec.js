// Two teachers who share a class, on a phone and in Malay.
import { PHONE } from "../support/chromium.js";
import { readCards } from "../support/classes.js";
import { expect, test } from "../support/fixtures.js";
import { appoint } from "../support/hosts.js";
import { ms } from "../support/phrases.js";

test("teachers share pupils, make cards again, and leave", async ({ server, visit }) => {
  const [{ rest }, colleague] = await Promise.all(
    ["cikgu", "ustaz"].map((name) => appoint(server, name, "teacher")),
  );
  const { id } = await rest.post("/clubs", { name: "4 Amanah", class: true });
  const { id: otherId } = await rest.post("/clubs", { name: "5 Bestari", class: true });
  const { pupils } = await rest.post(`/clubs/${id}/pupils`, "Siti\nArun\nHakim");
  const [siti] = pupils;

  const teacher = await visit(`clubs/${id}`, { ...PHONE, isRouted: true });
  const { page, main } = teacher;
  await teacher.logIn("cikgu");
  await teacher.press("OK");
  await teacher.store("settings", { language: "ms" });
  await page.reload();
  const agree = async (action) => {
    await teacher.button(action).tap();
    await teacher.button(action, teacher.dialog).tap();
  };
  const choose = async (pupil, step) => {
    await teacher.button(new RegExp(`^${pupil}`)).tap();
    await teacher.answer(ms[`pupil.${step}`]);
  };
  const clearCards = async () => {
    await teacher.press(ms["cards.done"]);
    await teacher.answer(ms["cards.done.go"]);
  };

  await test.step("new passwords for a list, whose cards the connection loses", async () => {
    await teacher.follow(ms["roster.title"]);
    await page.getByLabel(ms["roster.paste"]).fill("Siti\nArun");
    await page.goBack();
    await teacher.follow(ms["roster.title"]);
    await expect(page.getByLabel(ms["roster.paste"])).toHaveValue("Siti\nArun");
    await teacher.press(ms["roster.preview"]);
    await page.route(/\/cards\?/, (route) => route.abort(), { times: 1 });
    await agree("Kata laluan baharu untuk 2 murid sedia ada");
    await expect(main.getByText(ms["cards.once"])).toBeInViewport({ ratio: 1 });
    await teacher.press(/^Tambah 2 kod QR/);
    const [{ name, password }] = await readCards(teacher, 2);
    await server.rest().post("/sessions", { name, password });
    await clearCards();
  });

  await test.step("a card for one, and for all", async () => {
    await choose("Hakim", "card");
    await teacher.answer(ms["pupil.make"]);
    expect(await readCards(teacher, 1)).toEqual([{ realName: "Hakim", name: pupils[2].name }]);
    await clearCards();
    await teacher.follow(ms["cards.title"]);
    await agree(ms["cards.newCodes"]);
    await readCards(teacher, 3);
    await clearCards();
  });

  await test.step("a pupil is in two classes, and then in one", async () => {
    await choose("Siti", "remove");
    await teacher.answer(ms["pupil.remove"]);
    await expect(teacher.dialog).toContainText(ms["error.last_class"]);
    await teacher.answer(ms["action.close"]);
    await choose("Siti", "move");
    await teacher.dialog.getByRole("switch").check();
    await teacher.answer(ms["pupil.move.go"]);
    await expect(teacher.dialog).toBeHidden();
    await choose("Siti", "remove");
    await teacher.answer(ms["pupil.remove"]);
    await expect(page.locator(".pupils strong")).toHaveText(["Arun", "Hakim"]);
  });

  await test.step("one class is left to a colleague, and the other released", async () => {
    await teacher.follow(ms["view.settings"]);
    await teacher.press(ms["class.end"]);
    await expect(teacher.dialog).toBeVisible();
    await page.goBack();
    await expect(teacher.dialog).toBeHidden();

    await page.goForward();
    await page.getByLabel(ms["class.share.whom"]).fill("ustaz");
    await agree(ms["class.share"]);
    await expect(main).toContainText("cikgu, ustaz");
    await agree(ms["class.leave"]);
    await expect(main.getByRole("listitem")).toHaveText([/5 Bestari.*1 murid/]);
    expect((await colleague.rest.get(`/clubs/${id}`)).owners).toEqual(["ustaz"]);

    await teacher.go(`clubs/${otherId}?view=settings`);
    await agree(ms["class.end"]);
    await expect(main).toContainText(ms["club.none"]);
    expect((await server.rest().get(`/players/${siti.name}`)).pupil).toBe(false);
  });
});
