// Several people take turns at one device, and each keeps what they played.
import { BLACK_WINS } from "../../../tests/end-to-end/support/table.js";
import { expect, test } from "../support/fixtures.js";
import { openWith, pointsOf, storedWin } from "../support/wins.js";

test("a win goes to who made the first move, not who opened the board", async ({
  server,
  visit,
}) => {
  const visitor = await visit();
  await visitor.register("ana");
  await visitor.press(/^Easy/);
  await expect(visitor.status).toContainText("A win goes to ana");
  await visitor.logOut();

  await visitor.register("ben");
  await visitor.go("computer");
  await expect(visitor.status).toContainText("A win goes to ben");
  await visitor.playToWin();
  await expect(visitor.status).toContainText("Counted");
  expect([await pointsOf(server, "ana"), await pointsOf(server, "ben")]).toEqual([0, 10]);
});

test("each account keeps its unfinished game, and so does the guest", async ({ visit }) => {
  const visitor = await visit();
  const begin = async (at) => {
    await visitor.press(/^Easy/);
    await visitor.place(at);
    await expect(visitor.stones).toHaveCount(2);
  };
  const resume = async (at) => {
    await visitor.go("computer");
    await expect(visitor.stones.first()).toHaveAttribute("data-at", at);
  };

  await begin("a1");
  await visitor.register("ana");
  await expect(visitor.status).toContainText("A win goes to the guest");
  await visitor.go("");
  await begin("b2");
  await visitor.logOut();
  await expect(visitor.main).toContainText("Waiting for ana to log in");

  await visitor.register("ben");
  await begin("c3");
  await visitor.logOut();
  await resume("a1");
  await visitor.logIn("ana");
  await resume("b2");
  await expect(visitor.status).toContainText("A win goes to ana");
});

test("the guest cannot undo an account's finished game", async ({ visit }) => {
  const visitor = await visit("two-players");
  await visitor.register("ana");
  await visitor.place(BLACK_WINS);
  await visitor.logOut();

  await visitor.go("two-players");
  await expect(visitor.button("Undo")).toBeDisabled();
  await visitor.logIn("ana");
  await visitor.follow("History");
  await expect(visitor.main.locator("a[href^='history/']")).toHaveText([/Two players/]);
  await expect(visitor.main).not.toContainText("Guest");
});

test("an account's Undo leaves the guest's finished game in the history", async ({ visit }) => {
  const visitor = await visit("two-players");
  await visitor.place(BLACK_WINS);
  await visitor.register("ana");
  await visitor.go("two-players");
  await visitor.press("Undo");
  await expect(visitor.stones).toHaveCount(8);
  await visitor.logOut();

  await visitor.follow("History");
  await expect(visitor.main.locator("a[href^='history/']")).toHaveText([/Two players/]);
});

test("taking the guest's win leaves an account its unfinished game", async ({ visit }) => {
  const visitor = await visit();
  await visitor.register("ana");
  await visitor.press(/^Easy/);
  await visitor.place("b2");
  await expect(visitor.stones).toHaveCount(2);
  await visitor.logOut();

  await visitor.go("");
  await visitor.press(/^Easy/);
  await visitor.playToWin();
  await visitor.logIn("ana");
  await visitor.go("");
  await visitor.press("Add to my account");

  await visitor.go("computer");
  await expect(visitor.stones).toHaveCount(2);
  await expect(visitor.stones.first()).toHaveAttribute("data-at", "b2");
});

test("the guest's wins are chosen one by one, and a no stands", async ({ server, visit }) => {
  const visitor = await visit("help");
  const offered = visitor.main.getByRole("switch");
  const [first, second, third] = await Promise.all(
    [1, 2, 3].map((n) => storedWin(server, null, n)),
  );
  await openWith(visitor, [first, second]);
  await visitor.register("ana");
  await expect(offered).toHaveCount(2);
  await offered.first().uncheck();
  await visitor.press("Add to my account");
  await expect(visitor.main.getByText("Counted")).toHaveCount(1);
  await expect(offered).toHaveCount(0);

  await openWith(visitor, [third], "");
  await expect(offered).toHaveCount(1);
  await visitor.press("Not mine");
  await expect(offered).toHaveCount(0);
  await visitor.logOut();

  await visitor.register("ben");
  await expect(offered).toHaveCount(2);
  expect(await pointsOf(server, "ana")).toBe(10);
});

test("two players choose their own rule, and are told who resigns", async ({ visit }) => {
  const visitor = await visit("two-players");
  await visitor.press("New game");
  await visitor.choose("Renju");
  await visitor.answer("Start");
  await visitor.place("h8");
  await visitor.press("Resign");
  await expect(visitor.dialog).toContainText("Does White resign?");
  await visitor.answer("Resign");
  await expect(visitor.status).toContainText("Black wins");

  await visitor.go("");
  await expect(visitor.button(/^Easy/)).toContainText("+10 points");
});
