import { submit } from "../../../tests/end-to-end/support/computer.js";
import { expect, test } from "../support/fixtures.js";
import { pointsOf } from "../support/wins.js";

test("a win offline is counted after going online and registering", async ({ server, visit }) => {
  const visitor = await visit();
  await visitor.isReadyOffline();
  await server.stop();
  await visitor.page.context().setOffline(true);

  await visitor.go("help/tips");
  await expect(visitor.main).toContainText("Start near the centre");
  await visitor.go("");
  await visitor.page.evaluate(() => {
    navigator.storage.persist = async () => (window.askedToKeep = true);
  });
  await visitor.beatEasy();
  await visitor.page.waitForFunction(() => window.askedToKeep);
  await visitor.go("history");
  await expect(visitor.main).toContainText("+10 points · Waiting");

  await server.start({ samePort: true });
  await visitor.page.context().setOffline(false);
  await visitor.register("ana");
  await expect(visitor.main).toContainText("Are these wins yours?");
  expect(await pointsOf(server, "ana")).toBe(0);

  await visitor.press("Add to my account");
  await expect(visitor.main).toContainText("+10 points · Counted");
  await visitor.follow("Leaderboard");
  await expect(visitor.page.locator("tr[aria-current=true]")).toContainText(/^1ana.*10$/);
});

test("two tabs send a win once, and it stays with its account", async ({ server, visit }) => {
  await server.register("ben");
  const visitor = await visit();
  const context = visitor.page.context();
  await visitor.isReadyOffline();
  await visitor.register("ana");
  await context.setOffline(true);
  await visitor.beatEasy();
  await visitor.logOut();

  const sent = [];
  context.on("request", (request) => request.url().includes("/results?") && sent.push(request));
  await context.setOffline(false);
  await visitor.logIn("ben");
  const tab = await visitor.newTab("history");
  await expect(tab.main).toContainText("Games that you finish here");
  await visitor.logOut();
  expect(sent).toHaveLength(0);

  await visitor.logIn("ana");
  await expect(tab.main).toContainText("Counted");
  expect(sent).toHaveLength(1);
  expect([await pointsOf(server, "ana"), await pointsOf(server, "ben")]).toEqual([10, 0]);
});

test("a win waits while it has no verdict, and says why it is refused", async ({
  server,
  visit,
}) => {
  const ben = await server.register("ben");
  const visitor = await visit("", { isRouted: true });
  await visitor.register("ana");

  let win;
  await visitor.page.route("**/results?*", (route) => {
    win = route.request().postDataJSON();
    return route.continue({ postData: { ...win, edition: 9999 } });
  });
  await visitor.beatEasy();
  await expect(visitor.status).toContainText("Waiting: the server cannot check this edition");

  await submit(ben.rest, win);
  await visitor.page.unroute("**/results?*");
  await expect(visitor.status).toContainText("Refused: this game has been paid for already");
});

test("a win played after a login has ended is sent at the next", async ({ server, visit }) => {
  const ana = await server.register("ana");
  const visitor = await visit();
  await visitor.logIn("ana");
  await ana.rest.put("/me/password", {
    current_password: "five in a row",
    password: "six in a row",
  });
  await expect(visitor.page.locator("header")).toContainText("Log in");

  await visitor.beatEasy();
  await expect(visitor.status).toContainText("log in again");
  await visitor.follow("Log in");
  await visitor.submitLogin("Log in", "ana", "six in a row");
  await expect(visitor.status).toContainText("Counted");
});
