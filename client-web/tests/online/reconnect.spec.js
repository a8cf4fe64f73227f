// The ways into a game, when the connection is slow or breaks.
import { seat } from "../../../tests/end-to-end/support/table.js";
import { expect, test } from "../support/fixtures.js";
import { intercept } from "../support/line.js";

const BLITZ = { initial_s: 180, increment_s: 2 };

test.use({ flags: { "first-move-wait-s": 600 } });

async function inLobby(visit) {
  const visitor = await visit("help");
  const line = await intercept(visitor);
  await visitor.go("lobby");
  await expect(visitor.main).not.toContainText("Connecting");
  await expect.poll(() => line.sent).toContain("watch_lobby");
  return [visitor, line];
}

const count = (line, type) => line.sent.filter((sent) => sent === type).length;

test("a seek that was cancelled is not sent again", async ({ visit }) => {
  const [visitor, line] = await inLobby(visit);
  line.losesAnswers = true;
  await visitor.press(/^3\+2/);
  await expect.poll(() => count(line, "seek")).toBe(1);
  await line.cut();
  await visitor.press("Cancel");

  line.isDown = false;
  await expect.poll(() => count(line, "watch_lobby")).toBe(2);
  expect(count(line, "seek")).toBe(1);
});

test("a seek that was paired unheard opens its game", async ({ server, visit }) => {
  const ben = await server.guest();
  const [visitor, line] = await inLobby(visit);
  await ben.ok("seek", { clock: BLITZ });
  line.losesAnswers = true;
  await visitor.press(/^3\+2/);
  const { game } = await ben.next("started");
  await line.cut();

  line.isDown = false;
  await expect(visitor.status).toBeVisible();
  expect(visitor.page.url()).toContain(game);
  expect(count(line, "seek")).toBe(1);
});

test("a seek made while connecting takes no old game for its own", async ({ server, visit }) => {
  const ana = await server.account("ana");
  await seat(ana, await server.guest());
  const visitor = await visit("help");
  await visitor.logIn("ana");

  const line = await intercept(visitor);
  line.isDown = true;
  await visitor.go("lobby");
  await visitor.press(/^3\+2/);
  line.isDown = false;
  await expect.poll(() => count(line, "seek")).toBe(1);
  await expect(visitor.page).toHaveURL(/lobby$/);
});

test("a game that starts in an outage opens, and shows its countdown", async ({
  server,
  visit,
}) => {
  const ben = await server.account("ben");
  const [visitor, line] = await inLobby(visit);
  await visitor.press("Invite by link");
  await visitor.choose("Swap2");
  await visitor.answer("Make the link");
  const game = (await visitor.page.getByLabel("Invitation link").inputValue()).split("/").at(-1);
  await visitor.follow("Help");
  await line.cut();
  await ben.ok("join", { game });

  line.isDown = false;
  await expect(visitor.status).toContainText("Swap2");
  await expect(visitor.status.getByRole("timer")).toBeVisible();

  await visitor.follow("Log in");
  await visitor.submitLogin("Log in", "ben");
  await expect(visitor.dialog).toContainText("unfinished online game as a guest");
  await visitor.answer("Log in");
  await expect(visitor.page.locator("header")).toContainText("ben");
});

test("a challenge waits until the player leaves their game", async ({ server, visit }) => {
  const [ana, ben] = [await server.account("ana"), await server.account("ben")];
  const table = await seat(ana, ben);
  const visitor = await visit("help");
  await visitor.logIn("ana");
  await visitor.go(`game/${table.game}`);
  await expect(visitor.status).toContainText("Your turn");

  await ben.ok("challenge", { name: "ana" });
  await expect(visitor.notices).toContainText("ben challenges you. Answer after this game");
  await table.play("h8");
  await expect(visitor.stones).toHaveCount(1);
  await expect(visitor.button("Accept")).toBeHidden();
  await visitor.follow("Help");
  await expect(visitor.button("Accept")).toBeVisible();
});
