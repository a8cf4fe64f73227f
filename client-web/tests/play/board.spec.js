import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";

const SCREENS = [
  [360, 640],
  [640, 360],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [800, 800],
  [1920, 1080],
];

/** The board, the status and the controls that are cut off or lie on the board. */
function misplaced() {
  const board = document.querySelector(".board").getBoundingClientRect();
  return [...document.querySelectorAll(".board, .seat, .status, .panel .button")]
    .filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const isCramped = part.scrollWidth > part.clientWidth + 1;
      const isOut = left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
      const isOver = left < board.right && top < board.bottom - 1 && bottom > board.top + 1;
      return isCramped || isOut || (isOver && !part.matches(".board"));
    })
    .map((part) => part.textContent);
}

test("on a phone the first tap aims and the second places", async ({ visit }) => {
  const visitor = await visit("", PHONE);
  await visitor.button(/^Easy/).tap();

  await visitor.point("c3").tap();
  await visitor.point("h8").tap();
  await expect(visitor.point("h8")).toHaveClass("aimed");
  await expect(visitor.page.locator(".ghost.black")).toBeVisible();
  await expect(visitor.stones).toHaveCount(0);

  await visitor.point("h8").tap();
  await expect(visitor.stones).toHaveCount(2);
  expect((await visitor.moves())[0]).toBe("h8");
});

test("a newcomer is told to tap again, until they have done so", async ({ visit }) => {
  const visitor = await visit("two-players", PHONE);
  await visitor.point("h8").tap();
  await expect(visitor.notices).toContainText("Tap again");
  await visitor.point("h8").tap();

  await visitor.point("i9").tap();
  await expect(visitor.point("i9")).toHaveClass("aimed");
  expect(await visitor.page.locator("body").textContent()).not.toContain("Tap again");
});

test("settings make one tap place, and number the stones", async ({ visit }) => {
  const visitor = await visit("settings", PHONE);
  await visitor.page.getByRole("switch", { name: "Tap twice" }).uncheck();
  await visitor.page.getByRole("switch", { name: "Move numbers" }).check();
  await visitor.page.getByRole("switch", { name: "Sound" }).check();
  await visitor.go("two-players");

  await visitor.point("h8").tap();
  await visitor.point("i9").tap();
  await expect(visitor.stones).toHaveText(["1", "2"]);
});

async function expectToFit(page) {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(misplaced), `${width}×${height}`).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);

    const board = await page.locator(".board").boundingBox();
    expect(board.width).toBeGreaterThan(0.6 * Math.min(width, height));
  }
}

// Renju has the most controls, and Malay the longest words.
test("the board and the controls fit every screen with no scrolling", async ({ server, visit }) => {
  const visitor = await visit("two-players", { locale: "ms-MY" });
  await visitor.press("Baharu");
  await visitor.choose("Renju");
  await visitor.choose("Swap2");
  await visitor.answer("Mula");
  await visitor.place("h8 i9 j10");
  await expectToFit(visitor.page);

  const rival = await server.account("W".repeat(20));
  const { game } = await rival.ok("create", { rule: "renju", color: "white" });
  await visitor.go(`game/${game}`);
  await visitor.press("Sertai permainan");
  await visitor.place("h8");
  await rival.next("moved", { game });
  await rival.ok("move", { game, ply: 1, at: "i9" });
  await rival.ok("offer", { game, what: "takeback" });
  await visitor.button("Terima").waitFor();
  await expectToFit(visitor.page);
});

test("a ghost follows the mouse, the last stone has a dot and a five glows", async ({ visit }) => {
  const visitor = await visit("two-players");
  const ghost = visitor.page.locator(".ghost");
  await visitor.place("d8");
  await visitor.point("d9").hover();
  await expect(ghost).toHaveClass("ghost white");
  const [shown, hovered] = [await ghost.boundingBox(), await visitor.point("d9").boundingBox()];
  expect(Math.hypot(shown.x - hovered.x, shown.y - hovered.y)).toBeLessThan(3);
  await visitor.status.hover();
  await expect(ghost).toHaveCount(0);

  await visitor.point("d8").click();
  await expect(visitor.notices).toContainText("There is a stone on that point");

  await visitor.place("d9 e8 e9 f8 f9 g8 g9 h8");
  await expect(visitor.page.locator(".stone:has(.last)")).toHaveAttribute("data-at", "h8");
  await expect(visitor.page.locator(".glow")).toHaveCount(5);

  await visitor.press("Undo");
  await expect(visitor.status).toContainText("Black to play");
  await visitor.follow("History");
  await expect(visitor.main).toContainText("Games that you finish here");
});

test("Renju shows and refuses a forbidden point, and two passes draw", async ({ visit }) => {
  const visitor = await visit("two-players");
  await visitor.press("New game");
  await visitor.choose("Renju");
  await visitor.answer("Start");
  await visitor.place("h8 a1 i8 a3 g9 a5 g10 a7");

  await expect(visitor.point("g8")).toHaveAccessibleName("g8, forbidden");
  await visitor.point("g8").click();
  await expect(visitor.notices).toContainText("Renju forbids");

  await visitor.press("Pass");
  await visitor.press("Pass");
  await expect(visitor.status).toContainText("Both players passed");
});
