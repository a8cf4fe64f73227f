// What a device does to the app: storage that fails, and pages that come back from a cache.
import { expect, test } from "../support/fixtures.js";

/** Until the next page load, the next `count` writes to IndexedDB fail. */
function failWrites(visitor, count) {
  return visitor.page.evaluate((left) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value) {
      if (left-- > 0) throw new DOMException("The connection is lost", "UnknownError");
      return put.call(this, value);
    };
  }, count);
}

test("a write that fails once is tried again", async ({ visit }) => {
  const visitor = await visit("two-players");
  await failWrites(visitor, 1);
  await visitor.place("d8 d9 e8 e9 f8 f9 g8 g9 h8");
  await visitor.follow("History");
  await expect(visitor.main).toContainText("Two players");
  await expect(visitor.notices).toBeEmpty();
});

test("a win that the history cannot take outlasts the next game", async ({ visit }) => {
  const visitor = await visit();
  await failWrites(visitor, Infinity);
  await visitor.beatEasy();
  await expect(visitor.page.locator(".banner.error")).toBeVisible();
  await visitor.press("Play again");

  await visitor.go("history");
  await expect(visitor.main).toContainText("+10 points · Waiting");
});

test("a win played after a login has ended is a guest's to others", async ({ server, visit }) => {
  const visitor = await visit();
  await visitor.store("account", { name: "ana", token: null });
  await visitor.go("");
  await visitor.beatEasy();

  await visitor.register("ben");
  await expect(visitor.main).toContainText("Are these wins yours?");
  expect((await server.rest().get("/players/ben")).points).toBe(0);
  await visitor.press("Add to my account");
  await visitor.follow("History");
  await expect(visitor.main).toContainText("+10 points · Counted");
});

test("a page back from the cache carries on from the newer game", async ({ visit }) => {
  const visitor = await visit("two-players");
  await visitor.place("h8");

  // A page hears no `storage` event for its own writes, as a cached one hears none at all.
  await visitor.page.evaluate(() => {
    const key = "sebaris:/two-player-game";
    localStorage.setItem(key, localStorage.getItem(key).replace('"h8"', '"h8","i9"'));
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  await visitor.place("a1");
  expect(await visitor.moves()).toEqual(["h8", "i9", "a1"]);
});

test("a damaged setting has its default, and the others stand", async ({ visit }) => {
  const visitor = await visit("help");
  const damaged = { language: null, theme: 7, onlineRule: "chess", clock: null, hasClock: "no" };
  await visitor.store("settings", { ...damaged, onlineOpening: "swap2" });

  await visitor.go("lobby");
  await visitor.press("Invite by link");
  await expect(visitor.page.getByLabel("Minutes each")).toHaveValue("10");
  await visitor.answer("Make the link");
  await expect(visitor.main).toContainText(/Freestyle.*Swap2/);
});
