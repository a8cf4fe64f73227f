// The app before a server that knows fewer editions than it does.
import { expect, test } from "./support/fixtures.js";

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
