import { expect, test } from "../support/fixtures.js";
import { openPuzzle } from "../support/study.js";

/** A right answer to each step of each lesson. */
const LESSONS = ["g7 h7", "j8 g8 k8 f7 h8", "h8 h8", "j7 j7", "j7 f5"];

test("the five lessons are played offline by keyboard, and remembered", async ({
  server,
  visit,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  const remark = page.locator(".remark");
  const play = async (point) => {
    await page.locator("[data-stone] [tabindex='0']").focus();
    await page.keyboard.type(point);
    await page.keyboard.press("Enter");
  };
  await visitor.isReadyOffline();
  await server.stop();
  await visitor.go("lessons/centre");
  await play("a1");
  await expect(remark).toContainText("Not a1");
  await visitor.press("Show me");
  await expect(visitor.point("h8")).toHaveAccessibleName("h8, suggested");

  for (const point of LESSONS.join(" ").split(" ")) {
    await play(point);
    await expect(remark).toContainText("That’s right");
    await visitor.button(/Continue|Next lesson|Puzzles/).press("Enter");
  }
  await expect(page).toHaveTitle("Puzzles · Sebaris");
  await visitor.go("learn");
  await expect(page.getByText("Done", { exact: true })).toHaveCount(5);
  await expect(visitor.main).toContainText(/0 of [3-9]\d\d solved/);
});

test("a wrong move is refuted, a right one counts, and a shown one does not", async ({ visit }) => {
  const visitor = await visit();
  const { page, main } = visitor;
  const remark = page.locator(".remark");

  const [defence] = await openPuzzle(visitor, "defend", 2);
  await visitor.place("a1");
  await expect(remark).toContainText(/a1 does not work.*and wins/);
  await visitor.press("Try again");
  await visitor.place(defence);
  await expect(remark).toContainText("Solved!");

  await openPuzzle(visitor, "win", 3);
  for (let move = 0; move < 3; move++) {
    await expect(remark).toContainText("to play and win");
    await visitor.press("Show me");
    await visitor.place(await page.locator(".mark-note").getAttribute("data-at"));
  }
  await expect(remark).toContainText("You had help");

  await visitor.go("learn");
  await expect(main).toContainText(/\D1 of \d+ solved/);
  await visitor.go("puzzles/00000000");
  await expect(main).toContainText("Puzzle not found");
});
