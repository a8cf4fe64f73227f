// Tournaments that run by the clock, and the organiser's hold on them, on a phone and in Malay.
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { appoint, visitAs } from "../support/hosts.js";
import { inspect } from "../support/inspect.js";
import { ms } from "../support/phrases.js";

const MALAY_PHONE = { ...PHONE, locale: "ms-MY" };
const LONG_CLOCK = { initial_s: 1800, increment_s: 5 };

test.use({ flags: { "first-move-wait-s": 600 } });

/** Presses a button as soon as it shows, for one that goes again after a few seconds. */
function pressOnSight({ page }, name) {
  return page.evaluate((text) => {
    new MutationObserver((_, observer) => {
      const button = [...document.querySelectorAll("button")].find((it) => it.textContent === text);
      if (button) observer.disconnect();
      button?.click();
    }).observe(document.body, { subtree: true, childList: true });
  }, name);
}

test("a teacher pauses, removes and enters pupils, and the clock starts a round", async ({
  server,
  visit,
}) => {
  const cikgu = await appoint(server, "cikgu", "teacher");
  const club = await cikgu.rest.post("/clubs", { name: "4 Melur", class: true });
  const { pupils } = await cikgu.rest.post(`/clubs/${club.id}/pupils`, "Aina\nBadrul\nChong");
  const [aina, badrul] = await Promise.all(
    pupils.slice(0, 2).map(async ({ name, password }) => {
      const { token } = await server.rest().post("/sessions", { name, password });
      return visitAs(visit, { name, token }, `clubs/${club.id}?view=tournaments`, MALAY_PHONE);
    }),
  );
  await expect(aina.main).toContainText(ms["tournament.none"]);

  const wanted = { name: "Piala", format: "swiss", round_break_s: 1, clock: LONG_CLOCK };
  const { id } = await cikgu.rest.post("/tournaments", {
    ...wanted,
    club: club.id,
    whole_class: true,
  });
  const teacher = await visitAs(visit, cikgu, `tournaments/${id}?view=organise`, MALAY_PHONE);
  const { page, main } = teacher;
  const chong = main.getByRole("rowheader").filter({ hasText: "Chong" });
  const manageChong = async (step) => {
    await teacher.button("Urus Chong").tap();
    await teacher.answer(ms[`step.${step}`]);
    await expect(teacher.dialog).toBeHidden();
  };

  await test.step("a new name reaches a list that is already open", async () => {
    await teacher.press("OK");
    await page.getByLabel(ms["making.name"]).fill("Piala Melur");
    await teacher.press(ms["organise.rename"]);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Piala Melur");
    await aina.follow("Piala Melur");
  });

  await test.step("a pupil is entered again by their real name", async () => {
    await manageChong("remove");
    await expect(chong).toBeHidden();
    await page.getByText(ms["organise.byName"]).tap();
    await page.getByLabel(ms["organise.pupil"]).selectOption(`Chong · ${pupils[2].name}`);
    await teacher.press(ms["organise.enterOne"]);
    await manageChong("pause");
    await expect(chong).toContainText(ms["entrant.paused"]);
    await inspect(page, "phone-entering");
  });

  await test.step("one player stays at the board, and the other goes to the standings", async () => {
    await teacher.press("Mulakan pusingan 1");
    await teacher.press(ms["organise.pause"]);
    await expect(page.locator(".situation")).toContainText(ms["situation.paused"]);
    await manageChong("remove");
    await manageChong("readmit");

    await expect(aina.status).toBeVisible();
    const table = aina.page.url();
    await pressOnSight(aina, ms["tournament.stay"]);
    await badrul.press(ms["game.resign"]);
    await badrul.answer(ms["game.resign"]);
    await expect(badrul.page).toHaveURL(`${server.url}/tournaments/${id}`);
    await expect(aina.status).toContainText("Anda menang");
    await expect(aina.button(ms["tournament.stay"])).toBeHidden();
    expect(aina.page.url()).toBe(table);
  });

  await teacher.press(ms["organise.resume"]);
  await expect(main).toContainText("Pusingan 2 daripada");
  await expect(page.locator(".pairing").first()).toContainText("Chong");
});

test("a weekly tournament takes players with no device, and leads to next week's", async ({
  server,
  visit,
}) => {
  const [ana, ben] = await Promise.all([server.register("ana"), server.register("ben")]);
  const starts_at = new Date(Date.now() + 3_600_000).toISOString();
  const wanted = { name: "Jumaat", format: "swiss", real_boards: true, weekly: true, starts_at };
  const { id } = await ana.rest.post("/tournaments", wanted);
  const organiser = await visitAs(visit, ana, `tournaments/${id}?view=organise`, MALAY_PHONE);
  const { page, main } = organiser;

  await page.getByText(ms["organise.byName"]).tap();
  await page.getByLabel(ms["invite.whom"]).fill(ben.name);
  await organiser.press(ms["organise.enterOne"]);
  await expect(main).toContainText(ms["error.joins_unaided"]);

  const names = page.getByLabel(ms["organise.names"]);
  await names.fill("Siti\nArun\nSiti");
  await organiser.press(ms["organise.enter"]);
  await expect(main).toContainText(ms["error.same_entrant_name"]);
  await names.fill("Siti A\nArun\nSiti B");
  await organiser.press(ms["organise.enter"]);
  await expect(main.getByRole("rowheader")).toHaveCount(3);

  await organiser.press("Mulakan pusingan 1");
  await organiser.follow(ms["about.nextWeek"]);
  await expect(main).toContainText(/Bermula dalam [67] hari/);
  await page.goBack();
  await expect(main).toContainText("Pusingan 1 daripada");
});

test("a projector shows every row, however long the names", async ({ server, visit }) => {
  const { rest } = await server.register("ana");
  const name = "Kejohanan Tertutup Daerah Kinta Bawah Dua Belas Tahun, 2027";
  const { id } = await rest.post("/tournaments", { name, format: "swiss", real_boards: true });
  const without_device = Array.from(
    { length: 20 },
    (_, index) => `Muhammad Badrul Hisham bin Abdullah ${index}`,
  );
  await rest.post(`/tournaments/${id}/players`, { without_device });
  await rest.post(`/tournaments/${id}/start`, {});

  const { page } = await visit(`tournaments/${id}/projector`, { locale: "ms-MY" });
  for (const height of [720, 600]) {
    await page.setViewportSize({ width: 1280, height });
    await expect(page.locator(".pairing").nth(9)).toBeInViewport({ ratio: 1 });
    await expect(page.locator("tbody tr").nth(9)).toBeInViewport({ ratio: 1 });
  }
});

test("a moderator pauses and calls off another's tournament, but cannot start it", async ({
  server,
  visit,
}) => {
  const olga = await server.register("olga");
  const starts_at = new Date(Date.now() + 3_600_000).toISOString();
  const wanted = { name: "Rude", format: "swiss", clock: LONG_CLOCK, starts_at };
  const { id } = await olga.rest.post("/tournaments", wanted);

  const mona = await appoint(server, "mona", "moderator");
  const moderator = await visitAs(visit, mona, `tournaments/${id}?view=organise`, MALAY_PHONE);
  await moderator.press(ms["organise.pause"]);
  await expect(moderator.main).toContainText(ms["organise.resume"]);
  await expect(moderator.main).not.toContainText(ms["organise.realBoards"]);

  await moderator.press(ms["organise.callOff"]);
  await moderator.answer(ms["organise.callOff"]);
  await expect(moderator.page).toHaveURL(/tournaments$/);
});
