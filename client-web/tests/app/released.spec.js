// Today's app opens the storage that a release left, and a released tab outlives an upgrade.
// tests/released/README.md describes the fixtures.
import path from "node:path";

import { Program } from "../../../tests/end-to-end/support/programs.js";
import {
  NO_RELEASED_BIN,
  RELEASED_BIN,
  releases,
} from "../../../tests/released/support/releases.js";
import {
  postgresql,
  sqlite,
  startServerOf,
} from "../../../tests/released/support/stored-server.js";
import { expect, test } from "../support/fixtures.js";
import { alternate, Visitor } from "../support/visitor.js";

for (const release of releases) {
  const storage = release.readJson("browser/storage.json");
  const { ratedGame, computerGame } = release.readJson("browser/facts.json");
  const pastGames = storage.indexedDB[0].stores[0].records.map(({ value }) => value);

  const testWithStorage = test.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    server: async ({}, use) => {
      const server = await startServerOf(null, release, "browser");
      await use(server);
      await server.close();
    },
  });

  testWithStorage(`storage from ${release.version} opens whole`, async ({ server, visit }) => {
    const storageState = { cookies: [], origins: [{ origin: server.url, ...storage }] };
    const visitor = await visit("settings", { storageState, isRouted: true });
    const { page, main } = visitor;
    const points = async () => (await server.rest().get("/players/bree")).points;

    await test.step("the settings and the login", async () => {
      await expect(page.locator("html")).toHaveAttribute("lang", "ms");
      await visitor.choose("English");
      await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
      await expect(page.getByRole("switch", { name: /Move numbers/ })).toBeChecked();
      await expect(page.locator("header")).toContainText("bree");
    });

    await test.step("the account's unsent win and the guest's are paid once", async () => {
      await expect.poll(points).toBe(20);
      await expect(main).not.toContainText("Are these wins yours?");

      await visitor.go("history");
      await expect(main.locator("a[href^='history/']")).toHaveCount(pastGames.length);
      await visitor.press("Add to my account");
      await expect(main.getByText("+10 points · Counted")).toHaveCount(3);
      expect(await points()).toBe(30);
    });

    await test.step("the finished games", async () => {
      for (const { id, moves } of pastGames) {
        await main.locator(`a[href='history/${id}']`).click();
        await expect.poll(() => visitor.moves()).toEqual(moves);
        await page.goBack();
      }
    });

    await test.step("the unfinished games go on", async () => {
      await visitor.go("computer");
      await expect(main).toContainText("Normal · +30 points");
      await visitor.place(computerGame.at(-2));
      await expect.poll(() => visitor.moves()).toEqual(computerGame);

      await visitor.go("two-players");
      await visitor.press("Play White");
      await visitor.place("a1");
      await expect.poll(() => visitor.moves()).toEqual(["c3", "d4", "e3", "a1"]);

      await visitor.go(`game/${ratedGame}`);
      await visitor.place("j8");
      await expect
        .poll(() => server.rest().get(`/games/${ratedGame}`))
        .toMatchObject({ moves: ["h8", "i9", "j8"] });
    });

    await test.step("the lesson, the puzzle and the missed win", async () => {
      await visitor.go("learn");
      await expect(page.getByText("Done", { exact: true })).toHaveCount(1);
      await expect(main).toContainText(/\D1 of \d+ solved/);

      await visitor.go("puzzles");
      await visitor.follow("Solve: Your missed wins");
      await visitor.place("c8");
      await expect(main).toContainText("Solved!");
    });

    await test.step("the guest is back after a logout", async () => {
      const guest = storage.localStorage.find(({ name }) => name.endsWith("/guest"));
      await visitor.logOut();
      await visitor.go("lobby");
      const game = path.basename(await visitor.invite("Black"));

      const { black } = await server.rest().get(`/games/${game}`);
      expect(black).toBe(JSON.parse(guest.value).value.name);
    });

    const keys = await page.evaluate(() => Object.keys(localStorage));
    expect(keys.filter((key) => key.includes("damaged"))).toEqual([]);
  });
}

async function finishAcrossUpgrade(browser, store) {
  test.skip(!RELEASED_BIN, NO_RELEASED_BIN);

  const database = await store.create();
  const flags = ["--database", database, "--listen", "127.0.0.1:0", "--no-rate-limits"];
  const released = new Program(path.resolve(RELEASED_BIN, "sebaris-server"), flags);
  const [, listen] = await released.prints(/listening on http:\/\/([\d.]+:\d+)\D/);

  const open = async (name) => {
    const context = await browser.newContext({ baseURL: `http://${listen}/` });
    const visitor = await Visitor.open(context, "lobby");
    await visitor.register(name);
    return visitor;
  };
  const [ana, ben] = [await open("ana"), await open("ben")];
  await ana.page.getByRole("switch", { name: "Rated" }).check();
  await ben.join(await ana.invite("Black"));
  await alternate(ana, ben, "d8 d9 e8 e9");
  await expect(ana.point("e9")).toHaveClass("taken");

  released.signal("SIGTERM");
  await released.exit();
  const server = await store.start(null, { database, listen });

  await alternate(ana, ben, "f8 f9 g8 g9 h8");
  await expect(ana.status).toContainText("You win");
  await expect(ben.main).toContainText(/1500\? −\d+/);

  for (const { page } of [ana, ben]) await page.context().close();
  await server.close();
}

for (const store of [sqlite, postgresql]) {
  test(`two released tabs finish their rated game after an upgrade on ${store.name}`, ({
    browser,
  }) => finishAcrossUpgrade(browser, store));
}
