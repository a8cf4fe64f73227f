import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { en, ms } from "../support/phrases.js";
import { BLUNDERS, joined, openFile, openPuzzle } from "../support/study.js";

const RECORDS =
  "(;GM[4]PB[ana]PW[ben]RE[B+R];B[hh];W[ii]C[Two ways]TR[hh]LB[gg:A](;B[jj])(;B[aa]))\n(;GM[4];B[hh];W[hh])";

/** The phone has Malay, whose words are the longer. */
const SCREENS = { desktop: [{}, en], phone: [{ ...PHONE, locale: "ms-MY" }, ms] };

async function tour(visitor, words, look) {
  const stop = async (name, selector) => {
    await expect(visitor.page.locator(selector).first()).toBeVisible();
    await look(name);
  };

  await stop("learn", ".ordinal");
  await visitor.follow(words["tip.double_threat"]);
  await stop("lesson", ".mark-ring");

  await visitor.go(`review#moves=${joined(BLUNDERS)}&own=black`);
  await stop("review", ".choices li");
  await visitor.press(words["study.analyse"]);
  await visitor.press(words["replay.previous"]);
  await visitor.press(words["replay.previous"]);
  await stop("analysis", ".suggestions[aria-busy=false] li");
  await visitor.press(words["analysis.setUp"]);
  await stop("set-up", ".segments");

  await openPuzzle(visitor, "win", 3);
  await stop("puzzle", ".remark");
  await visitor.page.goBack();
  await visitor.page.locator("summary").first().click();
  await stop("puzzles", "details[open]");

  await visitor.go("puzzles/rated");
  await stop("rated-puzzle", ".puzzle-rating");

  await visitor.go("records");
  await openFile(visitor, "club.sgf", RECORDS);
  await stop("records", ".record");
  await visitor.press(words["study.analyse"]);
  await visitor.press(words["replay.next"]);
  await visitor.press(words["replay.next"]);
  await stop("editor", ".sign-variation");
  await visitor.press(words["command.drill"]);
  await stop("drill", ".segments");
  await visitor.go("studies");
  await stop("studies", ".row");
}

for (const [screen, [options, words]] of Object.entries(SCREENS)) {
  test(`the pages for study fit a ${screen} and pass axe in both themes`, async ({ visit }) => {
    const visitor = await visit("learn", options);
    const { page } = visitor;

    await tour(visitor, words, async (name) => {
      await inspect(page, `${screen}-${name}`);
      if ((await page.locator(".desk").count()) === 0) return;

      const height = await page.evaluate(() => document.documentElement.scrollHeight);
      expect.soft(height, name).toBeLessThanOrEqual(page.viewportSize().height);
    });
  });
}
