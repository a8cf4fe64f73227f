import { expect, test } from "../support/fixtures.js";
import { download, showTab } from "../support/study.js";

test("the analysis board branches, steps back, and keeps its position in the URL", async ({
  visit,
}) => {
  const visitor = await visit("analysis");
  const { page, main, stones } = visitor;
  await visitor.place("h8 h9 i8 a1 j8 a2");
  await expect(main).toContainText("Black has an open three.");
  await expect(main).toContainText("Black has a forced win.");
  await expect(page.locator(".suggestions li").first()).toContainText(/[gk]8 wins an open four/);

  await visitor.press("Previous move");
  await visitor.place("k8");
  await expect(page).toHaveURL(/analysis#moves=h8h9i8a1j8k8$/);
  await showTab(visitor, "Moves");
  await visitor.press("6 a2");
  await expect(visitor.point("a2")).toHaveAccessibleName("a2, White, last move");
  await expect(visitor.button("6 k8")).toBeVisible();

  await page.keyboard.press("ArrowLeft");
  await expect(stones).toHaveCount(5);
  const friend = await visit();
  await friend.page.goto(page.url());
  await expect(friend.stones).toHaveCount(5);
  await expect(friend.main).toContainText("5 / 6");

  for (const fragment of ["moves=h8p16", "moves=h8i", "rule=go", "size=99", "black=h8&white=h8"]) {
    await friend.go("analysis#moves=h8");
    await expect(friend.stones).toHaveCount(1);
    await friend.go(`analysis#${fragment}`);
    await expect(friend.main).toContainText("This link is broken");
  }
});

test("a position is set up by hand, judged by each rule, saved and pasted", async ({ visit }) => {
  const visitor = await visit("analysis");
  const { page, main, stones } = visitor;
  const playUnder = async (rule) => {
    await visitor.press("Set up");
    await visitor.choose(rule);
    await visitor.press("Done");
  };
  await visitor.press("Set up");
  await visitor.place("d8 e8 f8 h8 i8 a1");
  await visitor.point("a1").click();
  await visitor.press("Done");
  await visitor.place("g8");
  await expect(main).toContainText("Black wins");

  await playUnder("Standard");
  await expect(main).toContainText("White to play");
  await visitor.press("Previous move");
  await playUnder("Renju");
  await visitor.point("g8").click();
  await expect(visitor.notices).toContainText("Renju forbids");
  await expect(page).toHaveURL(/#rule=renju&black=d8e8f8h8i8&moves=g8&ply=0$/);

  const link = page.url();
  await visitor.press("Share");
  const sgf = await download(visitor, "SGF");
  await visitor.go("analysis#moves=a1");
  await expect(stones).toHaveCount(1);
  await visitor.press("Paste");
  await visitor.dialog.getByRole("textbox").fill(sgf);
  await visitor.answer("Read it");
  await expect(page).toHaveURL(link.replace("&ply=0", ""));
});

test("Undo takes back a set-up, and Back finds the branches again", async ({ visit }) => {
  const visitor = await visit("analysis#moves=h8h9i8&ply=2");
  const { page, stones } = visitor;
  await visitor.place("j8");
  await visitor.press("Set up");
  await visitor.place("a1");
  await visitor.press("Clear the board");
  await expect(stones).toHaveCount(0);
  await visitor.press("Undo");
  await expect(stones).toHaveCount(4);

  await visitor.press("Done");
  await expect(page).toHaveURL(/#first=white&black=h8j8a1&white=h9$/);
  await visitor.press("Undo");
  await showTab(visitor, "Moves");
  await expect(visitor.main).toContainText("Saved on this device");
  await expect(page).toHaveURL(/#moves=h8h9j8$/);
  await expect(visitor.button("3 i8")).toBeVisible();

  await visitor.go("records");
  await page.goBack();
  await expect(visitor.button("3 i8")).toBeVisible();
});

test("a game for points has no help until it is made a practice game", async ({ visit }) => {
  const visitor = await visit();
  const { page, status } = visitor;
  await visitor.press(/^Easy/);
  await visitor.place("a1 a15 o1");
  await expect(visitor.stones).toHaveCount(6);
  await expect(visitor.button(/Hint|Threats|Review/)).toHaveCount(0);

  const analyst = await visitor.newTab(`analysis#moves=${(await visitor.moves()).join("")}`);
  await expect(analyst.main).toContainText("Finish your game first");
  await visitor.press("Practise");
  await visitor.answer("Practise");
  await expect(visitor.main).toContainText("No points");
  await expect(analyst.page.locator(".suggestions li").first()).toBeVisible();

  await visitor.press("Hint");
  const hinted = await page.locator(".mark-note").getAttribute("data-at");
  await expect(status).toContainText(hinted);
  await page.reload();
  await expect(visitor.main).toContainText("No points");
});

test("two players get no help with the position of an unfinished points game", async ({
  visit,
}) => {
  const visitor = await visit();
  await visitor.press(/^Easy/);
  await visitor.place("a1 a15 o1");
  await expect(visitor.stones).toHaveCount(6);

  const copier = await visitor.newTab("two-players");
  await copier.press("Threats");
  await expect(copier.status).toContainText("There is no threat");
  await copier.place((await visitor.moves()).join(" "));
  await expect(copier.status).toContainText("No hints");
  await expect(copier.button("Hint")).toBeDisabled();

  await visitor.press("Resign");
  await visitor.answer("Resign");
  await copier.press("Hint");
  await expect(copier.page.locator(".mark-note")).toBeVisible();
});

test("a rated game is guarded offline and after a logout, until it ends", async ({
  server,
  visit,
}) => {
  const visitor = await visit();
  await visitor.isReadyOffline();
  await visitor.register("ana");
  const rival = await server.account("ben");
  const clock = { initial_s: 3600, increment_s: 0 };
  const { game } = await rival.ok("create", { rated: true, clock, color: "white" });
  await visitor.join(`game/${game}`);
  for (const [turn, at] of ["a1", "a3", "a5"].entries()) {
    await visitor.place(`h${turn + 8}`);
    await rival.next("moved", { game, ply: 2 * turn });
    await rival.ok("move", { game, ply: 2 * turn + 1, at });
  }
  await expect(visitor.stones).toHaveCount(6);
  const fragment = `#moves=${(await visitor.moves()).join("")}`;
  await visitor.logOut();

  await server.stop();
  for (const page of ["review", "analysis"]) {
    await visitor.go(page + fragment);
    await expect(visitor.main).toContainText("Finish your game first");
  }

  await server.start({ samePort: true });
  await (await server.player(rival.token)).ok("resign", { game });
  await visitor.page.reload();
  await expect(visitor.page.locator(".suggestions li").first()).toBeVisible();
});

test("two players can see the threats, and get a hint with its reason", async ({ visit }) => {
  const visitor = await visit("two-players");
  await visitor.press("Threats");
  await visitor.place("h8 g8 i8 a1 j8 a3 k8");
  await expect(visitor.status).toContainText("Black has a four.");
  await expect(visitor.page.locator(".mark-ring")).toHaveCount(4);
  await expect(visitor.point("l8")).toHaveAccessibleName("l8, Black threatens to play here");

  await visitor.press("Hint");
  await expect(visitor.status).toContainText("Block the four at l8.");
  await visitor.place("l8");
  await expect(visitor.status).toContainText("There is no threat");
});

test("a set-up that is not done outlasts a reload, until it is cancelled", async ({ visit }) => {
  const visitor = await visit("analysis#moves=h8");
  await visitor.press("Set up");
  await visitor.place("a1 b1");
  await visitor.page.reload();
  await expect(visitor.stones).toHaveCount(3);

  await visitor.press("Cancel");
  await expect(visitor.stones).toHaveCount(1);
  await visitor.page.reload();
  await expect(visitor.button("Set up")).toBeVisible();
  await expect(visitor.stones).toHaveCount(1);
});
