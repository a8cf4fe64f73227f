import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { tour } from "../support/tour.js";

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`every page fits a ${screen} and passes axe in both themes`, async ({ server, visit }) => {
    const visitor = await visit("", options);
    await tour(server, visitor, (name) => inspect(visitor.page, `${screen}-${name}`));
  });
}

test("a game is played by keyboard alone, and is announced", async ({ visit }) => {
  const { page, status, stones } = await visit();
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const tabTo = async (target) => {
    await target.waitFor();
    while (!(await target.evaluate((it) => it === document.activeElement))) await type("Tab");
  };

  await tabTo(page.getByRole("link", { name: "Two players" }));
  await type("Enter");
  await tabTo(page.getByRole("gridcell", { name: "h8", exact: true }));
  await type("Enter ArrowUp Space");
  await expect(page.locator("[aria-live]", { hasText: "White plays h9." })).toBeAttached();
  await expect(page.locator(":focus")).toHaveAccessibleName("h9, White, last move");

  await type("i 8 Enter Home PageUp Enter j 8 Enter o 1 2 Enter k 8 Enter");
  await type("End PageDown ArrowRight Enter l 8 Enter");
  await expect(status).toHaveRole("status");
  await expect(status).toContainText("Black wins");
  for (const name of ["a15, White", "o12, White", "o1, White", "h8, Black, winning line"]) {
    await expect(page.getByRole("gridcell", { name, exact: true })).toBeVisible();
  }

  await tabTo(page.getByRole("button", { name: "Undo" }));
  await type("Enter");
  await expect(stones).toHaveCount(8);
  await type("ArrowLeft ArrowLeft");
  await expect(stones).toHaveCount(6);
});

test("the focus stays at the game when its control goes away", async ({ visit }) => {
  const visitor = await visit("two-players");
  const focused = visitor.page.locator(":focus");
  const enter = (name, within) => visitor.button(name, within).press("Enter");
  await visitor.press("New game");
  await visitor.choose("Swap2");
  await visitor.answer("Start");

  await visitor.place("h8");
  await enter("Undo");
  await expect(visitor.button("Undo")).toBeDisabled();
  await expect(focused).toHaveText("Undo");

  await visitor.place("h8 i9 j10");
  await enter("Play Black");
  await expect(focused).toHaveRole("gridcell");

  await enter(/resign/i);
  await enter(/resign/i, visitor.dialog);
  await expect(focused).toHaveText("Play again");
  await enter("Play again");
  await expect(focused).toHaveRole("gridcell");
});

test("a key that is pressed the instant a move appears is not undone", async ({ visit }) => {
  const visitor = await visit("two-players");
  await visitor.place("h8 i9");
  await expect(visitor.stones).toHaveCount(2);
  await visitor.page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      if (document.querySelectorAll(".game-screen .stone").length !== 1) return;
      watcher.disconnect();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Home", bubbles: true }));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });

  await visitor.press("Undo");

  await expect(visitor.main).toContainText("0 / 1");
});

test("nothing moves for someone who asks for less motion", async ({ visit }) => {
  const visitor = await visit("two-players", { reducedMotion: "reduce" });
  await visitor.place("d8 d9 e8 e9 f8 f9 g8 g9 h8");
  const glow = visitor.page.locator(".glow").first();

  await expect(glow).toHaveCSS("animation-name", "none");
  await visitor.page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(glow).toHaveCSS("animation-name", "glow");
});
