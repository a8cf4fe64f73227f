// Each test taps the same place once more at leisure, to show that another action did lie there.
import { PHONE } from "../support/chromium.js";
import { Finger } from "../support/finger.js";
import { expect, test } from "../support/fixtures.js";
import { openPuzzle } from "../support/study.js";

const QUICK_MS = 200;
const LEISURE_MS = 700;

async function visitByTouch(visit, path) {
  const visitor = await visit(path, PHONE);
  return [visitor, await Finger.on(visitor.page)];
}

test("a double tap on Rematch does not abort the new game", async ({ server, visit }) => {
  const rival = await server.account("ben");
  const { game } = await rival.ok("create", { color: "white" });
  const [visitor, finger] = await visitByTouch(visit, `game/${game}`);
  await visitor.press("Join the game");
  await visitor.place("h8");
  await rival.next("moved", { game });
  await rival.ok("move", { game, ply: 1, at: "i9" });
  await rival.ok("resign", { game });

  await finger.tap(visitor.button("Rematch"));
  await expect(visitor.main).toContainText("Withdraw");
  await rival.ok("accept", { game, what: "rematch" });
  await visitor.button("Abort").waitFor();
  await finger.tapAgainAfter(QUICK_MS);
  const rematch = visitor.page.url().split("/").at(-1);
  await rival.ok("move", { game: rematch, ply: 0, at: "h8" });
  await expect(visitor.status).toContainText("Your turn");

  await finger.tapAgainAfter(LEISURE_MS);
  await expect(visitor.status).toContainText(/aborted/i);
});

test("a double tap on a level aims at no point, and one on the board places", async ({ visit }) => {
  const [visitor, finger] = await visitByTouch(visit, "");
  const aimed = visitor.page.locator(".aimed");

  await finger.tap(visitor.button(/^Easy/));
  await expect(visitor.status).toContainText("Your turn");
  await finger.tapAgainAfter(QUICK_MS);
  await expect(aimed).toHaveCount(0);

  await finger.tapAgainAfter(LEISURE_MS);
  await expect(aimed).toHaveCount(1);
  await finger.tapAgainAfter(QUICK_MS);
  await expect(visitor.stones).toHaveCount(2);
});

test("quick taps step and undo, but neither resign nor close a dialog", async ({ visit }) => {
  const [visitor, finger] = await visitByTouch(visit, "two-players");
  await visitor.place("d8 d9 e8 e9 f8 f9 g8 g9 h8");
  await finger.tap(visitor.button("Previous move"));
  await finger.tapAgainAfter(QUICK_MS);
  await expect(visitor.stones).toHaveCount(7);
  await finger.tap(visitor.button("Undo"));
  await finger.tapAgainAfter(QUICK_MS);
  await expect(visitor.main).toContainText("7 / 7");

  await visitor.place("g9 h8");
  await finger.tap(visitor.button("Play again"));
  await finger.tapAgainAfter(QUICK_MS);
  await finger.tapAgainAfter(QUICK_MS);
  await expect(visitor.stones).toHaveCount(0);
  await expect(visitor.dialog).toBeHidden();

  await finger.tapAgainAfter(LEISURE_MS);
  await finger.tapAgainAfter(QUICK_MS);
  await expect(visitor.dialog).toContainText(/resign/i);
});

test("a double tap neither skips a puzzle nor gives a lesson away", async ({ visit }) => {
  const [visitor, finger] = await visitByTouch(visit, "lessons/centre");
  const answer = visitor.page.locator(".mark-note");
  await visitor.point("g7").click();
  await finger.tap(visitor.button("Continue"));
  await finger.tapAgainAfter(QUICK_MS);
  await expect(answer).toHaveCount(0);
  await finger.tapAgainAfter(LEISURE_MS);
  await expect(answer).toHaveCount(1);

  await openPuzzle(visitor, "defend", 2);
  await visitor.place("a1");
  const puzzle = visitor.page.url();
  await finger.tap(visitor.button("Try again"));
  await finger.tapAgainAfter(QUICK_MS);
  await expect(visitor.page).toHaveURL(puzzle);
  await finger.tapAgainAfter(LEISURE_MS);
  await expect(visitor.page).not.toHaveURL(puzzle);
});

test("a mouse's double click is one action too", async ({ visit }) => {
  const visitor = await visit("lessons/centre");
  await visitor.point("g7").click();

  await visitor.button("Continue").dblclick();

  await expect(visitor.button("Show me")).toBeVisible();
  await expect(visitor.page.locator(".mark-note")).toHaveCount(0);
});
