// The app in Chinese, and what a language costs those who do not use it.
import { isDeepStrictEqual } from "node:util";

import { BLACK_WINS, seat } from "../../../tests/end-to-end/support/table.js";
import { format } from "../../src/i18n/message";
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { en, ms, zh } from "../support/phrases.js";
import { expectWithinReach } from "../support/reach.js";

test("a count has one form in Chinese, but for an exact number", () => {
  expect([1, 2].map((count) => format(zh["count.games"], { count }))).toEqual(["1 局", "2 局"]);
  expect(format(zh["codes.left"], { count: 0 })).toBe("你没有恢复码。");
});

for (const locale of ["zh", "zh-CN", "zh-Hans", "zh-SG", "zh-MY"]) {
  test(`a browser in ${locale} gets Chinese`, async ({ visit }) => {
    const { page } = await visit("login", { locale });
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(page).toHaveTitle("登录 · Sebaris");
  });
}

test("dates and the names of openings are Chinese", async ({ server, visit }) => {
  const [ana, ben] = await Promise.all([server.account("ana"), server.account("ben")]);
  await (await seat(ana, ben, {})).play(BLACK_WINS);

  const visitor = await visit("player/ana", { locale: "zh-MY" });
  await expect(visitor.main).toContainText(/\d{4}年\d+月\d+日/);

  await visitor.go("help/openings");
  await expect(visitor.main).toContainText("D4 花月");
});

test("the choice of languages fits a phone, with large text too", async ({ visit }) => {
  const { page } = await visit("settings", { ...PHONE, locale: "zh-CN" });
  await expect(page.getByRole("radio", { name: "简体中文" })).toBeAttached();
  await expectWithinReach(page, "settings-in-chinese");
});

test("a first visit, with its offline copy, has the words of no other language", async ({
  visit,
}) => {
  const visitor = await visit("", { locale: "zh-CN" });
  await expect(visitor.main).toContainText(zh["offline.ready"]);
  const saved = await visitor.page.evaluate(async () => {
    const files = await (await caches.open((await caches.keys())[0])).matchAll();
    const texts = files.filter(({ url }) => /\.(js|json)$/.test(url));
    return (await Promise.all(texts.map((file) => file.text()))).join();
  });
  expect(saved).toContain(zh["openings.why.title"]);

  // The page holds, in every language, the few words that say that it could not load.
  const isSentence = (phrase) => typeof phrase === "string" && phrase.length > 25;
  const malay = Object.keys(ms).filter((key) => !isDeepStrictEqual(ms[key], en[key]));
  const found = malay.filter((key) => isSentence(ms[key]) && saved.includes(ms[key]));
  expect(found.filter((key) => !["state.crashed", "state.noRules"].includes(key))).toEqual([]);
});
