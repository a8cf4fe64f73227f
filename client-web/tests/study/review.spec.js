import { BLACK_WINS, seat } from "../../../tests/end-to-end/support/table.js";
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { proxied } from "../support/proxy.js";
import { BLUNDERS, download, joined, openFile } from "../support/study.js";

const QUIET_GAME = "h8i9g9i7i8g8j8h7f9h9j7j9k9g7f7e8e9d9g10f10h11i12j6j5k6l5k7k8l6m5";

test("offline and under a path, one tap reviews a game and makes a puzzle of a missed win", async ({
  server,
  visit,
}) => {
  const visitor = await visit("", { root: (await proxied(server)).root });
  const { page, main, stones } = visitor;
  const remark = page.locator(".remark");
  await visitor.isReadyOffline();
  await visitor.follow("Two players");
  await visitor.place(BLUNDERS);
  await server.stop();

  await visitor.press("Review");
  await visitor.press(/White did not block an open three/);
  await expect(stones).toHaveCount(6);
  await expect(visitor.point("e8")).toHaveAccessibleName("e8, Black, part of an open three");
  await expect(page.locator(".graph circle").first()).toBeVisible();

  await visitor.press(/Black missed a forced win/);
  await expect(remark).toContainText(/[ch]8 would have made five in a row/);
  await visitor.press("See the win");
  await expect(remark).toContainText("Black wins");
  await page.keyboard.press("ArrowLeft");
  await expect(stones).toHaveCount(8);
  await visitor.press("Back to the game");

  await visitor.press("Share");
  expect(await download(visitor, "Moves")).toBe(`${joined(BLUNDERS)}\n`);
  expect(await download(visitor, "SGF")).toContain("RE[W+");
  await page.reload();
  await visitor.follow("1 missed win is now among your puzzles");
  await visitor.follow("Solve: Your missed wins");
  await visitor.place("c8");
  await expect(main).toContainText("Solved!");
});

test("a review shows its progress, and can be cancelled and begun again", async ({ visit }) => {
  const visitor = await visit("", { isRouted: true });
  const { page, main } = visitor;
  // The review is held up for as long as its worker's script is.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route("**/assets/worker-*", (route) => held.then(() => route.continue()));

  await visitor.go(`review#moves=${QUIET_GAME}`);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "0");
  await visitor.press("Cancel");
  await expect(main).toContainText("The review was stopped");

  release();
  await page.evaluate(() => {
    window.progress = new Set();
    const note = () => window.progress.add(document.querySelector("progress")?.value);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await visitor.press("Try again");
  await expect(page.getByRole("heading", { name: /turning point/i })).toBeVisible();
  expect(await page.evaluate(() => window.progress.size)).toBeGreaterThan(2);
});

test("a record that breaks its rule is reviewed as far as it is legal", async ({ visit }) => {
  const visitor = await visit(`review#moves=${joined(BLACK_WINS)}h9&size=20`);
  await expect(visitor.main).toContainText("does not allow move 10");

  await visitor.go("review#moves=h8h8");
  await expect(visitor.main).toContainText("This link is broken");
});

test("on a phone the turning points are in sight, and Back returns to the same line", async ({
  visit,
}) => {
  const visitor = await visit("review#moves=h8i9i8h7g9i7g7g8j9j8f9k7j6l6k8m5", PHONE);
  const { page, stones } = visitor;
  const remark = page.locator(".remark");
  const three = visitor.button(/^13 .*did not block an open three/);
  await expect(three).toBeInViewport({ ratio: 1 });

  await three.click();
  await expect(remark).toContainText("The game was lost already");
  await expect(visitor.button("See the defence")).toHaveCount(0);
  await visitor.press("See the block");
  await expect(remark).toContainText("too late to save the game");

  await visitor.press("Next move");
  await visitor.press("Analyse");
  await expect(page).toHaveURL(/analysis#/);
  await page.goBack();
  await expect(remark).toContainText("too late to save the game");
  await expect(stones).toHaveCount(14);
  await visitor.press("Back to the game");
  await expect(three).toHaveAttribute("aria-current", "true");
});

test("set-up stones are no moves, and stay in a download with the date and event", async ({
  visit,
}) => {
  const visitor = await visit("records");
  const facts = "EV[Club night]DT[2024-05-06]";
  const setUp = "AB[eh][fh][gh][hg][hf]AW[dh][aa][ac][ae][ag]";
  await openFile(visitor, "study.sgf", `(;GM[4]${facts}${setUp}PL[B];B[hh];W[oo];B[ih])`);
  await visitor.follow("Review");
  await expect(visitor.page.locator(".choices li")).toHaveText([/^2 +White did not block a four/]);
  await expect(visitor.main).toContainText("2 / 3");

  await visitor.press("Share");
  const sgf = await download(visitor, "SGF");
  expect(sgf).toContain(facts);
  expect(sgf).toContain(setUp);

  await visitor.go("review#moves=h8passi8passj8&setup=4");
  await expect(visitor.main).toContainText("No game under its rule could reach these set-up");
});

test("a rated game has no help until it ends, and then a review", async ({ server, visit }) => {
  const [ana, ben] = await Promise.all(["ana", "ben"].map((name) => server.account(name)));
  const table = await seat(ana, ben, { rated: true, clock: { initial_s: 1800, increment_s: 5 } });
  await table.play("d8 d9 e8 e9 f8 f9");
  const visitor = await visit();
  await visitor.logIn("ana");

  for (const path of ["review", "analysis"]) {
    await visitor.go(`${path}#moves=d8d9e8e9f8f9`);
    await expect(visitor.main).toContainText("Finish your game first");
    await expect(visitor.page.locator(".mark, .suggestions, .graph")).toHaveCount(0);
  }
  await visitor.follow("Back to your game");
  await expect(visitor.status).toContainText("Your turn");
  await expect(visitor.button(/Review|Hint|Threats|Practise/)).toHaveCount(0);

  await ben.ok("resign", { game: table.game });
  await visitor.press("Review");
  await expect(visitor.main).toContainText("White did not block an open three");
  await expect(visitor.page).toHaveTitle("Review · ana – ben · Sebaris");
});
