// The ladder, and the home page that leads to it.
import { outputOf } from "../../../tests/end-to-end/support/programs.js";
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { en } from "../support/phrases.js";
import { resign } from "../support/progress.js";

const RUNGS = Array.from({ length: 12 }, (_, index) => en[`rung.${index + 1}`]);
const rungButton = (rung) => new RegExp(`^${rung} ${RUNGS[rung - 1]}`);

test("the ladder has twelve rungs and the levels, in the order of their ratings", async ({
  visit,
}) => {
  const { main } = await visit("ladder");
  await expect(main.locator(".rival")).toHaveCount(16);

  const names = await main.locator(".rival strong").allTextContents();
  expect(names.filter((name) => RUNGS.includes(name))).toEqual(RUNGS);
  expect(names.filter((name) => !RUNGS.includes(name))).toEqual([
    "Easy",
    "Normal",
    "Expert",
    "Master",
  ]);

  const details = await main.locator(".rival small").allTextContents();
  const ratings = details.map((text) => Number(/\d+/.exec(text)));
  expect(ratings).toEqual([...ratings].sort((a, b) => a - b));
  expect(details.join().match(/\+\d+/g)).toEqual(["+10", "+30", "+100"]);
});

test("a win on a rung pays nothing, and leads to a stronger one", async ({ visit }) => {
  const visitor = await visit();
  await visitor.press(`Next opponent: ${RUNGS[0]}`);
  await visitor.playToWin();
  await expect(visitor.status).not.toContainText("points");

  await visitor.press(`Next opponent: ${RUNGS[1]}`);
  await expect(visitor.page.getByRole("group", { name: "White" })).toContainText("Rung 2");
  await visitor.go("ladder");
  await expect(visitor.button(rungButton(1))).toContainText("Beaten");
  await visitor.go("");
  await expect(visitor.main.locator(".figures dd")).toHaveText(["0", "–", "1 day"]);
});

test("a game with a hint does not count", async ({ visit }) => {
  const visitor = await visit("ladder");
  await visitor.press(rungButton(3));
  await visitor.press("Hint");
  await expect(visitor.page.locator(".mark-note")).toHaveCount(1);
  await resign(visitor);
  await visitor.press("Play again");
  await resign(visitor);

  await visitor.follow("Ladder");
  await expect(visitor.button(rungButton(3))).toContainText("won 0 of 1");
});

test("offline, a rung plays each rule as the terminal's does", async ({ server, visit }) => {
  const visitor = await visit();
  await visitor.isReadyOffline();
  await server.stop();

  for (const rule of ["freestyle", "standard", "renju"]) {
    await visitor.go("ladder");
    await visitor.page.getByText(/^Rules:/).click();
    await visitor.choose(en[`rule.${rule}`]);
    await visitor.press(rungButton(7));
    await visitor.place("h8");
    await expect(visitor.stones).toHaveCount(2);

    const saved = await visitor.page.evaluate(() => localStorage["sebaris:/computer-game"]);
    const { seed } = JSON.parse(saved).value.computer;
    const flags = ["--rung", 7, "--seed", seed, "--rule", rule];
    expect(await visitor.moves()).toEqual([
      "h8",
      await outputOf("sebaris", ["move", ...flags, "h8"]),
    ]);
    await expect(visitor.page.locator("h1")).toContainText(en[`rule.${rule}`]);
    await resign(visitor);
  }

  await visitor.go("");
  await expect(visitor.card("Play the computer · Renju")).toContainText(en["points.none"]);
});

test("a phone's home page shows a board, the levels and the next opponent at once", async ({
  visit,
}) => {
  const visitor = await visit("", { ...PHONE, locale: "ms-MY" });
  const { page } = visitor;
  const showpiece = page.locator(".showpiece");
  await expect(showpiece).toContainText("Teka-teki hari ini");
  for (const part of [
    showpiece,
    ...["Mudah", "Biasa", "Pakar", "Lawan seterusnya"].map((it) =>
      visitor.button(new RegExp(`^${it}`)),
    ),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }

  await visitor.press(/^Mudah/);
  await visitor.place("h8");
  await expect(visitor.stones).toHaveCount(2);
  await page.goBack();
  await expect(showpiece).toContainText("Sambung bermain");
  await expect(showpiece.locator(".stone")).toHaveCount(2);
  await showpiece.click();
  await expect(visitor.stones).toHaveCount(2);
});
