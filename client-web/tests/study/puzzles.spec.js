// The puzzle of the day, and the rated puzzles.
import { readFileSync } from "node:fs";

import { expect, test } from "../support/fixtures.js";

const DAILY_FILE = new URL("../../../common/learn/puzzles/daily.txt", import.meta.url);
const DAY_MS = 86_400_000;
/** Noon, so that no test crosses midnight. */
const TODAY_MS = Date.parse("2027-03-01T12:00:00Z");

async function visitAt(visit, timeMs, path, options) {
  const visitor = await visit("help", options);
  await visitor.page.clock.setFixedTime(timeMs);
  await visitor.go(path);
  return visitor;
}

/** A visitor on whose device every day has this puzzle. */
async function visitWithDaily(visit, puzzle, path) {
  const visitor = await visit("help", { isRouted: true });
  await visitor.page.route("**/assets/daily-*", (route) => route.fulfill({ body: `${puzzle}\n` }));
  await visitor.go(path);
  return visitor;
}

async function puzzleOnBoard(visitor) {
  await expect(visitor.stones.first()).toBeVisible();
  return visitor.moves();
}

async function ratingOnShow({ main }) {
  return Number.parseInt(await main.locator(".rating").textContent());
}

test("the puzzle of the day is the same for everyone, and new tomorrow, offline", async ({
  server,
  visit,
}) => {
  const [here, there] = await Promise.all([
    visitAt(visit, TODAY_MS, "", { timezoneId: "Asia/Kuala_Lumpur" }),
    visitAt(visit, TODAY_MS, "puzzles/daily", { timezoneId: "America/Lima" }),
  ]);
  const todays = await puzzleOnBoard(there);
  await here.isReadyOffline();
  await server.stop();

  await here.follow("Puzzle of the day");
  expect(await puzzleOnBoard(here)).toEqual(todays);

  await here.page.clock.setFixedTime(TODAY_MS + DAY_MS);
  await here.page.reload();
  const tomorrows = await puzzleOnBoard(here);
  expect(tomorrows).not.toEqual(todays);
  expect(readFileSync(DAILY_FILE, "utf8")).toContain(` ${tomorrows.join("")} `);
});

test("a solved puzzle of the day raises the rating, and starts a streak", async ({ visit }) => {
  const puzzle = "900 win 1 freestyle 15 d8d9e8e9f8f9g8g9 c8";
  const visitor = await visitWithDaily(visit, puzzle, "puzzles/daily");
  await visitor.place("c8");
  await expect(visitor.main).toContainText("Solved!");
  await expect(visitor.main.locator(".rating")).toHaveText(/^\d+\? \+\d+$/);

  await visitor.follow("Sebaris");
  await expect(visitor.main.locator(".showpiece")).toContainText("Solved!");
  await expect(visitor.main.locator(".figures")).toContainText("1 day");
});

test("a failed puzzle lowers the rating, and comes back another day", async ({ visit }) => {
  const visitor = await visitAt(visit, TODAY_MS, "puzzles/rated");
  const failed = await puzzleOnBoard(visitor);
  const before = await ratingOnShow(visitor);
  await expect(visitor.button("Skip")).toBeDisabled();

  await visitor.press("Show me");
  await expect.poll(() => ratingOnShow(visitor)).toBeLessThan(before);
  await visitor.press("Skip");
  await expect(visitor.button("Skip")).toBeDisabled();
  expect(await puzzleOnBoard(visitor)).not.toEqual(failed);

  await visitor.page.clock.setFixedTime(TODAY_MS + 2 * DAY_MS);
  await visitor.go("puzzles");
  await expect(visitor.main).toContainText("has come back");
  await visitor.follow("Solve: Rated puzzles");
  expect(await puzzleOnBoard(visitor)).toEqual(failed);
});

test("a part is fetched when it is needed, and then serves offline", async ({ server, visit }) => {
  const visitor = await visit();
  await visitor.isReadyOffline();
  await server.stop();
  await visitor.go("puzzles/rated");
  await expect(visitor.main).toContainText("need the network");

  await server.start({ samePort: true });
  await visitor.go("puzzles/rated");
  const first = await puzzleOnBoard(visitor);
  await server.stop();
  const session = await visitor.page.context().newCDPSession(visitor.page);
  await session.send("Network.clearBrowserCache");

  await visitor.press("Show me");
  await visitor.page.reload();
  expect(await puzzleOnBoard(visitor)).not.toEqual(first);
});

test("a Renju puzzle shows its rule and its forbidden points", async ({ visit }) => {
  const puzzle = "900 win 1 renju 15 f8a1g8a3h9a5h10a7b14o1c14o3d14o5e14a14 f14";
  const visitor = await visitWithDaily(visit, puzzle, "");
  await expect(visitor.main.locator(".showpiece")).toContainText("Renju");

  await visitor.follow("Puzzle of the day");
  await expect(visitor.main).toContainText("Renju: Black may not");
  await expect(visitor.point("h8")).toHaveAccessibleName("h8, forbidden");
});
