// Games with days for each move.
import { seat } from "../../../tests/end-to-end/support/table.js";
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { intercept } from "../support/line.js";

const BLITZ = { initial_s: 1800, increment_s: 2 };
const SLOW = { days: 3 };

test.use({ flags: { "first-move-wait-s": 600, "claim-wait-s": 1 } });

/** Ana has a socket of the test's, and a browser at `path`. */
async function anaAndBen(server, visit, path, options) {
  const [ana, ben] = [
    await server.account("ana", { protocol: 2 }),
    await server.account("ben", { protocol: 2 }),
  ];
  const visitor = await visit("help", options);
  await visitor.logIn("ana");
  await visitor.go(path);
  return { ana, ben, visitor };
}

test("a slow game is chosen in days, and its clocks show days and hours", async ({
  server,
  visit,
}) => {
  const { ben, visitor } = await anaAndBen(server, visit, "player/ben", PHONE);
  await visitor.press("Challenge");
  const clock = visitor.dialog.getByRole("switch", { name: "Clock" });
  await clock.uncheck();
  await expect(visitor.dialog).toContainText("your opponent can claim the win");
  await clock.check();
  await visitor.choose("Slow");
  await visitor.page.getByLabel("Time for each move").selectOption("14 days");
  await visitor.choose("Black");
  await inspect(visitor.page, "phone-slow-terms");
  await visitor.answer("Send the challenge");

  const { game } = await ben.next("challenge", { clock: { days: 14 } });
  await ben.ok("join", { game });
  await visitor.place("h8");
  await ben.next("moved", { game });
  await ben.ok("move", { game, ply: 1, at: "i9" });
  await expect(visitor.page.locator(".clock")).toHaveText(["13d 23h", "14d"]);
  await expect(visitor.page.locator("h1")).toContainText("14 days a move");
  await inspect(visitor.page, "phone-slow-game");
});

test("a slow seek outlasts the browser, and can be cancelled later", async ({ server, visit }) => {
  const visitor = await visit("lobby");
  const seeks = async () => (await server.rest().get("/lobby?protocol=2")).seeks;
  await visitor.press(/^1 day/);
  await visitor.press(/^7 days/);
  await expect(visitor.card("Slow games").locator("li")).toHaveCount(2);

  await visitor.page.goto("about:blank");
  await server.restart({ samePort: true });
  await visitor.go("lobby");
  const rows = visitor.card("Slow games").locator("li");
  await visitor.button("Cancel", rows.filter({ hasText: "1 day a move" })).click();

  await expect(rows).toHaveText([/7 days a move/]);
  await expect.poll(seeks).toMatchObject([{ clock: { days: 7 } }]);
});

test("a slow game takes no screen and ends no seek, and a live one does", async ({
  server,
  visit,
}) => {
  const { ana, ben, visitor } = await anaAndBen(server, visit, "lobby");
  await visitor.press(/^3\+2/);
  await expect(visitor.card("Waiting for a game")).toContainText("3+2");

  const slow = await seat(ana, ben, { clock: SLOW });
  await expect(visitor.notices).toContainText("A slow game has begun: ana – ben");
  await expect(visitor.main).toContainText("Looking for an opponent");

  await visitor.card("Slow games").getByRole("link").click();
  await expect(visitor.page).toHaveURL(new RegExp(slow.game));
  const { game } = await ben.ok("challenge", { name: "ana", clock: BLITZ });
  await visitor.press("Accept");
  await expect(visitor.page).toHaveURL(new RegExp(game));
});

test("a slow game that starts in an outage is not taken for the seek's", async ({
  server,
  visit,
}) => {
  const { ana, ben, visitor } = await anaAndBen(server, visit, "help");
  const line = await intercept(visitor);
  const seeksSent = () => line.sent.filter((type) => type === "seek").length;
  await visitor.go("lobby");
  await visitor.press(/^3\+2/);
  await expect.poll(seeksSent).toBe(1);

  await line.cut();
  await seat(ana, ben, { clock: SLOW });
  line.isDown = false;

  await expect.poll(seeksSent).toBe(2);
  await expect(visitor.card("Slow games")).toContainText("ana – ben");
  await expect(visitor.main).toContainText("Looking for an opponent");
});

test("a challenge to a slow game can be put off, and hides no other", async ({ server, visit }) => {
  const { ben, visitor } = await anaAndBen(server, visit, "help");
  await ben.ok("challenge", { name: "ana", clock: SLOW });
  await expect(visitor.notices).toContainText("3 days a move");
  await expect(visitor.page).toHaveTitle(/^ben challenges you/);

  await (await server.guest()).ok("challenge", { name: "ana", clock: BLITZ });
  await expect(visitor.notices).toContainText("30+2");
  await visitor.press("Decline");
  await visitor.press("Later");
  await expect(visitor.notices).toBeEmpty();

  await visitor.page.reload();
  await expect(visitor.notices).toContainText("3 days a move");
});

test("the games that wait for a move are listed, and lead to each other", async ({
  server,
  visit,
}) => {
  const { ana, ben, visitor } = await anaAndBen(server, visit, "help", PHONE);
  for (const days of [7, 1]) await (await seat(ana, ben, { clock: { days } })).play("h8 i9");
  await (await seat(ana, ben, { clock: SLOW })).play("h8");

  await visitor.go("");
  const rows = visitor.card("Your turn").getByRole("link");
  await expect(rows).toHaveText([/1 day a move.*23h \d+m left/, /7 days a move.*6d 23h left/]);
  await expect(visitor.page).not.toHaveTitle(/Your turn/);
  await inspect(visitor.page, "phone-your-turn");

  await rows.first().click();
  await visitor.place("j10");
  await expect(visitor.main).toContainText("It is your turn in another game");
  await visitor.press("Go");
  await expect(visitor.page.locator("h1")).toContainText("7 days a move");
});

test("a rated slow game from another device is closed to analysis", async ({ server, visit }) => {
  const { ana, ben, visitor } = await anaAndBen(server, visit, "analysis#moves=h8i9j8");
  await (await seat(ana, ben, { clock: SLOW, rated: true })).play("h8 i9 j8");

  await expect(visitor.main).toContainText("Finish your game first");
});
