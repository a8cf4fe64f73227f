// The app before a server that is older than it is.
import { expect, test } from "../support/fixtures.js";
import { expectLessonsDone, finishLesson } from "../support/progress.js";

const stored = (visitor, name) =>
  visitor.page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.value, `sebaris:/${name}`);

/** Reloads the home page, where the server now says that it knows only `editions`. */
async function meetServerWith(visitor, editions) {
  await visitor.page.route("**/info?*", async (route) => {
    const info = await (await route.fetch()).json();
    await route.fulfill({ json: { ...info, edition: editions.at(-1), editions } });
  });
  await visitor.go("");
  await expect.poll(() => stored(visitor, "server-editions")).toEqual(editions);
}

async function editionOfNewGame(visitor) {
  await visitor.go("");
  await visitor.press(/^Expert/);
  await expect(visitor.status).toContainText("Your turn");
  return (await stored(visitor, "computer-game")).computer.edition;
}

test("a game is in the newest edition that both sides know, offline too", async ({
  server,
  visit,
}) => {
  const { edition, editions } = await server.rest().get("/info");
  const visitor = await visit("help", { isRouted: true });

  await meetServerWith(visitor, [...editions, edition + 1]);
  expect(await editionOfNewGame(visitor)).toBe(edition);

  await meetServerWith(visitor, [1]);
  await visitor.page.route("**/api/**", (route) => route.abort());
  expect(await editionOfNewGame(visitor)).toBe(1);
});

test("with no ids and no progress on the server, an account's stays here until it is deleted", async ({
  server,
  visit,
}) => {
  await server.register("ana");
  const visitor = await visit("help", { isRouted: true });
  const { page } = visitor;
  const asReleased = (text) =>
    JSON.stringify({ ...JSON.parse(text), player_id: undefined, progress: undefined });
  await page.route(/\/(info|me|sessions|accounts)\?/, async (route) => {
    const response = await route.fetch();
    const text = await response.text();
    await route.fulfill({ response, body: text && asReleased(text) });
  });
  await page.routeWebSocket(/\/ws\?/, (app) => {
    app.connectToServer().onMessage((text) => app.send(asReleased(text)));
  });
  const asked = [];
  page.on("request", (request) => request.url().includes("me/progress") && asked.push(request));

  await visitor.go("");
  await visitor.logIn("ana");
  await finishLesson(visitor, "better_end");
  await expectLessonsDone(visitor, 1);
  await visitor.go("");
  await visitor.beatEasy();

  await expect(visitor.status).toContainText("Counted");
  expect((await stored(visitor, "account")).player_id).toBeUndefined();
  expect(asked).toEqual([]);

  await visitor.deleteAccount();
  await visitor.register("ana");
  await expectLessonsDone(visitor, 0);
});

test("with no roles on the server, nothing offers a report or a recovery code", async ({
  server,
  visit,
}) => {
  await Promise.all([server.register("ana"), server.register("ben")]);
  const visitor = await visit("help", { isRouted: true });
  await visitor.page.route("**/info?*", async (route) => {
    const info = await (await route.fetch()).json();
    await route.fulfill({ json: { ...info, guests: undefined, members_only: undefined } });
  });

  await visitor.go("account");
  await visitor.page.getByText("Forgot your password?").click();
  await expect(visitor.main).toContainText("Ask the host of this server for a new password");
  await visitor.submitLogin("Log in", "ana");
  await expect(visitor.main).toContainText("blocked nobody");
  await expect(visitor.card("Recovery codes")).toHaveCount(0);

  await visitor.go("player/ben");
  await visitor.button("Block").waitFor();
  await expect(visitor.button("Report")).toHaveCount(0);
});
