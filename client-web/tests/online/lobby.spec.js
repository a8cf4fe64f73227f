// Someone to play on a quiet server: who is online, house bots, and a seek that nobody takes.
import { seat } from "../../../tests/end-to-end/support/table.js";
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { en } from "../support/phrases.js";

const BLITZ = { initial_s: 180, increment_s: 2 };

test.use({ flags: { "first-move-wait-s": 600 } });

async function houseBots(server) {
  const { players } = await server.rest().get("/players?online=true");
  return players.filter(({ house }) => house);
}

/** Seeks 3+2 from the lobby, and skips the wait for its offers. */
async function seekInVain(server, visitor) {
  await visitor.page.clock.install();
  await visitor.go("lobby");
  await visitor.press(/^3\+2/);
  await expect.poll(async () => (await server.rest().get("/lobby")).seeks.length).toBe(1);
  await visitor.page.clock.fastForward(10_000);
  return visitor.page.locator(".seeking");
}

test("the lobby says who is free, marks bots, and sends a challenge", async ({ server, visit }) => {
  const ben = await server.account("ben");
  await server.player((await server.register("robo", { bot: true })).token);
  await seat(await server.account("cora"), await server.account("dev"), { clock: BLITZ });
  await server.register("away");

  const visitor = await visit("lobby");
  const rows = visitor.card("Online now").locator("ul").first().locator("li");
  await expect(rows).toHaveText([
    /^ben [\d?]*Challenge$/,
    /^robo Bot .*Challenge$/,
    /^cora .*Playing$/,
    /^dev .*Playing$/,
  ]);

  await visitor.press("Challenge ben");
  await visitor.answer("Send the challenge");
  const { game } = await ben.next("challenge");
  await ben.ok("join", { game });
  await expect(visitor.status).toBeVisible();
});

test("a lone seek says so, and offers a house bot that is marked as one", async ({
  server,
  visit,
}) => {
  const visitor = await visit("help", PHONE);
  const wait = await seekInVain(server, visitor);
  await expect(wait).toContainText("Nobody else is here");
  await inspect(visitor.page, "phone-long-wait");
  expect((await server.rest().get("/lobby")).games).toEqual([]);

  await visitor.press(/^Play Bot /);
  const botSeat = visitor.page.locator(".seat", { hasNotText: "Guest" });
  await expect(botSeat.locator(".badge")).toHaveText("Bot");
  await expect(visitor.page.locator("h1")).toHaveText("3+2 · Freestyle · Casual");
  await expect(visitor.status).toContainText("Your turn");
  await inspect(visitor.page, "phone-house-bot");
  expect((await server.rest().get("/lobby")).seeks).toEqual([]);

  await botSeat.getByRole("link").click();
  await expect(visitor.main).toContainText("This is a house bot");
});

test("the bot on offer is the nearest to the strength that the player has proven", async ({
  server,
  visit,
}) => {
  const [ana, ben] = [await server.account("ana"), await server.account("ben")];
  await (await seat(ana, ben, { rated: true })).play("d8 d9 e8 e9 f8 f9 g8 g9 h8");
  const [{ rating, deviation }] = (await ana.rest.get("/me")).ratings;
  const gap = (bot) => Math.abs(bot.rating - (rating - 2 * deviation));
  const [nearest] = (await houseBots(server)).sort((a, b) => gap(a) - gap(b));

  const visitor = await visit("help");
  await visitor.logIn("ana");
  const wait = await seekInVain(server, visitor);

  await expect(wait).toContainText(`Play ${nearest.name.replace("~", " ")}`);
  await expect(wait).toContainText("One other player is online");
});

test("a seek stands during a puzzle, and its game takes the screen", async ({ server, visit }) => {
  const visitor = await visit("help", PHONE);
  await seekInVain(server, visitor);
  await visitor.press(/^Solve a puzzle/);
  await expect(visitor.notices).toContainText("Looking for an opponent");
  await inspect(visitor.page, "phone-puzzle-while-waiting");

  const ben = await server.guest();
  await ben.ok("seek", { clock: BLITZ });
  const { game } = await ben.next("started");
  await expect(visitor.page).toHaveURL(new RegExp(game));
  await expect(visitor.notices).not.toContainText("Looking for an opponent");
});

test.describe("with no house bots", () => {
  test.use({ flags: { "no-house-bots": true } });

  test("a lone seek offers a link on the same terms", async ({ server, visit }) => {
    const visitor = await visit("help");
    const wait = await seekInVain(server, visitor);
    await expect(wait).toContainText("Nobody else is here");
    await expect(visitor.main).not.toContainText("Bot");

    await visitor.press(/^Invite a friend/);
    await expect(visitor.page.getByLabel("Invitation link")).toHaveValue(/\/game\//);
    await expect(visitor.main).toContainText("3+2 · Freestyle · Casual");
  });
});

test("the app hides what an older server lacks", async ({ server, visit }) => {
  await server.register("ben");
  const visitor = await visit("help", { isRouted: true });
  await visitor.page.route("**/api/v1/info?*", async (route) => {
    const info = await (await route.fetch()).json();
    const lacked = { house_bots: undefined, progress: undefined, tournaments: undefined };
    await route.fulfill({ json: { ...info, ...lacked } });
  });

  await visitor.go("lobby");
  await expect(visitor.main.locator("h2")).toHaveText([
    "Quick pairing",
    "Waiting for a game",
    "Games in progress",
  ]);
  await visitor.press("Invite by link");
  await expect(visitor.dialog).toContainText("Minutes each");
  await expect(visitor.dialog).not.toContainText("Slow");

  await visitor.go("player/ben");
  await expect(visitor.main).toContainText("No online games yet");
  await expect(visitor.main.getByRole("combobox")).toHaveCount(0);
  await expect(visitor.page.locator("body")).not.toContainText("Tournaments");
});

test("the lobby offers what an older server lacks only once the server has said so", async ({
  visit,
}) => {
  // At this address the app does not run, so it learns nothing yet.
  const visitor = await visit("api/v1/info", { isRouted: true });
  let letThrough;
  const allowed = new Promise((resolve) => (letThrough = resolve));
  await visitor.page.route("**/api/v1/info?*", (route) => allowed.then(() => route.continue()));

  await visitor.go("lobby");
  await expect(visitor.main).toContainText(en["lobby.noSeeks"]);
  await expect(visitor.main.locator("h2")).toHaveCount(3);

  letThrough();
  await expect(visitor.card("Slow games")).toBeVisible();
  await expect(visitor.card("Online now")).toContainText("House bots");
});
