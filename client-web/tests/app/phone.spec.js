// A game on a small screen. accessibility.spec.js and study-pages.spec.js visit the other pages.
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { expectWithinReach } from "../support/reach.js";

test.use({ flags: { "claim-wait-s": 1 } });

const CLOCK = { initial_s: 10_800, increment_s: 180 };

/** The visitor joins a rated game of Renju, which has the most controls, against a long name. */
async function joinRival(server, visit, terms) {
  const rival = await server.account("W".repeat(20));
  await server.register("ana");
  const visitor = await visit("", PHONE);
  await visitor.logIn("ana");

  const { game } = await rival.ok("create", { rule: "renju", rated: true, clock: CLOCK, ...terms });
  await visitor.go(`game/${game}`);
  await visitor.press("Join the game");
  await expect(visitor.status).toBeVisible();
  return { visitor, rival, game };
}

async function exchangeMoves({ visitor, rival, game }) {
  await visitor.place("h8");
  await rival.next("moved", { game });
  await rival.ok("move", { game, ply: 1, at: "i9" });
  await expect(visitor.status).toContainText("Your turn");
}

test("a player who steps back while the opponent is away can still move", async ({
  server,
  visit,
}) => {
  const table = await joinRival(server, visit, { color: "white" });
  const { visitor, rival } = table;
  await exchangeMoves(table);
  await visitor.press("Previous move");

  rival.drop();
  await visitor.button("Claim the win").waitFor();
  await expectWithinReach(visitor.page, "away");
  await visitor.press("Last move");
  await visitor.place("j10");
  await expect(visitor.stones).toHaveCount(3);
});

test("the terms are shown, and every control is within reach all game", async ({
  server,
  visit,
}) => {
  const table = await joinRival(server, visit, { color: "white" });
  const { visitor, rival, game } = table;
  const { page } = visitor;
  await expect(page.locator("h1")).toHaveText("180+180 · Renju · Rated");
  await expect(page.locator("h1")).toBeInViewport({ ratio: 1 });
  expect((await page.locator("h1").boundingBox()).width).toBeGreaterThan(100);
  await expectWithinReach(page, "unbegun");

  await exchangeMoves(table);
  await rival.ok("offer", { game, what: "draw" });
  await visitor.button("Accept").waitFor();
  await expectWithinReach(page, "offered");
  await page.setViewportSize({ width: 640, height: 360 });
  await expectWithinReach(page, "sideways");
  await page.setViewportSize(PHONE.viewport);

  for (const opener of ["Chat", "Menu", "Resign"]) {
    await visitor.press(opener);
    await expectWithinReach(page, opener);
    await visitor.answer(opener === "Resign" ? opener : "Close");
  }
  await expect(visitor.status).toContainText("You lose");
  await rival.ok("offer", { game, what: "rematch" });
  await visitor.button("Accept").waitFor();
  await expectWithinReach(page, "ended");
});

test("a Swap2 choice is within reach, beside the stepper", async ({ visit }) => {
  const visitor = await visit("two-players", PHONE);
  await visitor.press("New game");
  await visitor.choose("Renju");
  await visitor.choose("Swap2");
  await visitor.answer("Start");
  await visitor.place("h8 i9 j10");

  await expect(visitor.button("Previous move")).toBeVisible();
  await expectWithinReach(visitor.page, "swap2");
});

/** Runs in the page. The parts of it that lie under a banner. */
function underBanners() {
  const banners = [...document.querySelectorAll(".banner")].map((it) => it.getBoundingClientRect());
  const isUnder = ({ left, top, right, bottom }) =>
    banners.some((it) => it.left < right && left < it.right && it.top < bottom && top < it.bottom);
  return [...document.querySelectorAll(".header, .game-screen > .board, .seat, .status, .controls")]
    .filter((part) => isUnder(part.getBoundingClientRect()))
    .map((part) => part.className);
}

test("a banner covers neither the board nor the menu, and moves no point", async ({
  server,
  visit,
}) => {
  const ben = await server.account("ben");
  const visitor = await visit("", PHONE);
  const { page } = visitor;
  await visitor.register("ana");
  await visitor.follow("Two players");
  const board = page.locator(".game-screen > .board");
  await visitor.place("h8");
  const before = await board.boundingBox();

  await ben.ok("challenge", { name: "ana", clock: CLOCK });
  await expect(visitor.notices).toContainText("ben challenges you");
  expect(await board.boundingBox()).toEqual(before);
  await expectWithinReach(page, "challenged");

  for (const [width, height] of [
    [1280, 800],
    [640, 360],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(underBanners), `${width}×${height}`).toEqual([]);
  }

  await visitor.follow("Sebaris");
  await expect(visitor.notices).toBeInViewport();
  expect(await page.evaluate(underBanners)).toEqual([]);
});
