// The engine's panel on the analysis board.
import { Table } from "../../../tests/end-to-end/support/table.js";
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { visitAs } from "../support/hosts.js";
import { inspect } from "../support/inspect.js";
import { ms } from "../support/phrases.js";

const OPEN_THREE = "analysis#moves=h8h9i8i9j8";

const pick = ({ page }, label, option) =>
  page.getByLabel(label, { exact: true }).selectOption({ label: option });

/** The engine's workers that have a question to answer. */
function countBusyWorkers() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });
  const { postMessage, terminate } = Worker.prototype;
  window.busy = new Set();
  Worker.prototype.postMessage = function (question) {
    if (question.task) window.busy.add(this);
    this.onmessage = () => window.busy.delete(this);
    postMessage.apply(this, arguments);
  };
  Worker.prototype.terminate = function () {
    window.busy.delete(this);
    terminate.call(this);
  };
}

function setHidden(value) {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

test("it thinks on several cores, and rests while it is stopped or hidden", async ({ visit }) => {
  const visitor = await visit("icon.svg");
  const { page, main } = visitor;
  const busy = () => page.evaluate(() => window.busy.size);
  await page.addInitScript(countBusyWorkers);
  await visitor.go("analysis#moves=c3d5f4");
  await expect(main).toContainText(/Depth \d+ · \S+ positions a second/);
  await expect.poll(busy).toBe(2);

  await page.evaluate(setHidden, true);
  await expect.poll(busy).toBe(0);
  await page.evaluate(setHidden, false);
  await expect.poll(busy).toBe(2);

  await pick(visitor, "Cores", "1");
  await pick(visitor, "Lines", "8");
  await expect(page.locator(".mark-note")).toHaveCount(8);
  await expect.poll(busy).toBe(1);

  await visitor.press("Stop");
  await expect.poll(busy).toBe(0);
  await expect(main).toContainText(/Stopped · Depth \d+/);
  await expect(page.locator(".suggestions li")).toHaveCount(8);

  await page.reload();
  await expect(page.getByLabel("Lines", { exact: true })).toHaveValue("8");
});

test("a proof is kept as a branch that ends in the five", async ({ visit }) => {
  const visitor = await visit("analysis#moves=h8a1i8a15j9o1j10o15j8");
  await visitor.press("Prove this");
  await expect(visitor.main).toContainText(/Black has a forced win\. .* as \d+ lines/);
  await expect(visitor.stones).toHaveCount(9);

  await visitor.press("Last move");
  await expect(visitor.main).toContainText("Black wins");
});

test("each defence is marked, and a quiet position has none", async ({ visit }) => {
  const visitor = await visit("analysis#moves=b1h8c1a1d1o15e1");
  await pick(visitor, "Look for", "Defences");
  await expect(visitor.main).toContainText("Black threatens to win: f1.");
  await expect(visitor.main).toContainText("Holding: 1. Unknown: 0. Losing: 217.");
  await expect(visitor.page.locator(".mark-holds")).toHaveAttribute("data-at", "f1");
  await expect(visitor.point("g7")).toHaveAccessibleName("g7, loses");

  await visitor.press("Back to the start");
  await expect(visitor.main).toContainText("No threat was found");
  await expect(visitor.page.locator(".mark")).toHaveCount(0);
});

test("Renju has fifth stones, and shows Black's forbidden points to White", async ({ visit }) => {
  const visitor = await visit("analysis#rule=renju&moves=h8h9h10h7");
  const { page, main } = visitor;
  await pick(visitor, "Look for", "Fifth stones");
  await expect(page.locator(".suggestions[aria-busy=false] li")).toHaveCount(10);
  await expect(page.locator(".suggestions strong")).toHaveText(Array(10).fill(/^[a-h]/));

  await visitor.place("i9");
  await expect(main).toContainText("Fifth stones are for a position with four stones");
  await visitor.go("analysis#rule=renju&black=h8i8j9j10&first=white");
  await expect(visitor.point("j8")).toHaveAccessibleName("j8, forbidden to Black");
  await visitor.place("j8");
});

test("the computer plays on from any position, and waits after a step back", async ({ visit }) => {
  const visitor = await visit("analysis#moves=h8h9");
  const { main, stones } = visitor;
  await visitor.press("Play from here");
  await expect(main).toContainText("earns no points");
  await visitor.place("i8");
  await expect(stones).toHaveCount(4);

  for (const step of ["Previous move", "Previous move", "Next move"]) await visitor.press(step);
  await expect(stones).toHaveCount(3);
  await visitor.press("Let it move");
  await expect(stones).toHaveCount(4);

  await visitor.go("analysis#black=h8i8j8k8&white=g8&first=white");
  await expect(stones).toHaveCount(5);
  await visitor.press("Play from here");
  await expect(main).toContainText("only Master can play it");
  await pick(visitor, "Your colour", "Black");
  await expect(visitor.point("l8")).toHaveAccessibleName(/^l8, White/);
});

test.describe("with time to show up", () => {
  test.use({ flags: { "first-move-wait-s": 600 } });

  test("a tournament's game has no help, though it is not rated", async ({ server, visit }) => {
    const [ana, ben] = await Promise.all(["ana", "ben"].map((name) => server.account(name)));
    const clock = { initial_s: 1800, increment_s: 5 };
    const wanted = { name: "Friday", format: "swiss", rated: false, clock };
    const path = `/tournaments/${(await ben.rest.post("/tournaments", wanted)).id}`;
    for (const player of [ana, ben]) await player.rest.post(`${path}/players`, {});
    await ben.rest.post(`${path}/start`, {});
    const { game } = await ben.next("started");
    const { black } = await ben.rest.get(`/games/${game}`);
    await new Table(game, ...(black === "ana" ? [ana, ben] : [ben, ana])).play("h8 h9 i8");

    const visitor = await visitAs(visit, ana, "");
    await expect(visitor.stones).toHaveCount(3);
    // A reload would call the player back to the game.
    await visitor.page.evaluate(() => {
      history.pushState(null, "", "/analysis#moves=h8h9g8");
      dispatchEvent(new PopStateEvent("popstate"));
    });
    await expect(visitor.main).toContainText("Finish your game first");
    await expect(visitor.page.locator(".mark, .thinking")).toHaveCount(0);
  });
});

test("its views fit a phone in Malay, and pass axe", async ({ visit }) => {
  const visitor = await visit(OPEN_THREE, { ...PHONE, locale: "ms-MY" });
  const { page } = visitor;
  await pick(visitor, ms["thinking.goal"], ms["thinking.goal.defences"]);
  // In time the two blocks are proven to lose as well.
  await expect(page.locator(".mark-loses").nth(217)).toBeAttached();
  await visitor.press(ms["thinking.stop"]);
  await inspect(page, "defences");

  await visitor.press(ms["thinking.spar"]);
  await inspect(page, "sparring");
});
