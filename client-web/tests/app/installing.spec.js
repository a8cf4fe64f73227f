import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { expectWithinReach } from "../support/reach.js";

const IPHONE = {
  ...PHONE,
  userAgent:
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 " +
    "(KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1",
};
const WARNING = "after a week away";

test("Safari is warned of its clearing, and shown how to install", async ({ visit }) => {
  const visitor = await visit("", IPHONE);
  await expect(visitor.main).toContainText(WARNING);
  await expectWithinReach(visitor.page, "safari");
  await visitor.press("Install the app");
  await expect(visitor.dialog).toContainText("Add to Home Screen");
  await visitor.answer("Close");

  await visitor.press("Close");
  await visitor.go("history");
  await expect(visitor.main).toContainText("Games that you finish here");
  await expect(visitor.main).not.toContainText(WARNING);
  await visitor.go("settings");
  await expect(visitor.main).toContainText(WARNING);
});

test("another browser is not warned, and its own offer to install is used", async ({ visit }) => {
  const visitor = await visit("settings");
  await expect(visitor.main).toContainText("This device");
  await expect(visitor.main).not.toContainText(WARNING);

  await visitor.page.evaluate(() => {
    const prompt = async () => (window.wasAsked = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await visitor.press("Install the app");
  expect(await visitor.page.evaluate(() => window.wasAsked)).toBe(true);
});
