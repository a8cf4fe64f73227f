// A player stays the same person through a new name, a lost login and a restored backup.
import path from "node:path";

import { temporaryFolder } from "../../../tests/end-to-end/support/programs.js";
import { PASSWORD } from "../../../tests/end-to-end/support/server.js";
import { seat } from "../../../tests/end-to-end/support/table.js";
import { expect, test } from "../support/fixtures.js";
import { openWith, pointsOf, storedWin } from "../support/wins.js";

test.use({ flags: { "first-move-wait-s": 600 } });

test("a renamed player keeps their seat and their history", async ({ server, visit }) => {
  const { game } = await seat(await server.account("ana"), await server.account("ben"));
  const visitor = await visit("help");
  await openWith(visitor, [await storedWin(server, null)]);
  await visitor.logIn("ana");
  await visitor.press("Add to my account");
  await expect(visitor.main).toContainText("Counted");
  await visitor.go(`game/${game}`);
  await expect(visitor.status).toContainText("Your turn");

  await server.admin("rename", "ana", "anita");
  await server.admin("rename", "ben", "ana");
  await expect(visitor.page.locator("header")).toContainText("anita");
  await expect(visitor.page.locator(".seat strong")).toHaveText(["anita", "ana"]);
  await visitor.place("h8");
  await visitor.follow("History");
  await expect(visitor.main).toContainText("+10 points · Counted");

  await visitor.logOut();
  await visitor.logIn("ana");
  await visitor.go("history");
  await expect(visitor.main).toContainText("Games that you finish here");
});

test("a stored name follows its valid token to the new name", async ({ server, visit }) => {
  const { token } = await server.register("ana");
  await server.admin("rename", "ana", "anita");
  await server.register("ana");
  const visitor = await visit("help");
  await visitor.store("unkept-games", [await storedWin(server, "ana")]);
  await visitor.store("account", { name: "ana", token });
  await visitor.go("history");

  await expect(visitor.page.locator("header")).toContainText("anita");
  await expect(visitor.main).toContainText("+10 points · Counted");
  expect([await pointsOf(server, "anita"), await pointsOf(server, "ana")]).toEqual([10, 0]);
});

test("a stored name with no token is asked about", async ({ server, visit }) => {
  await server.register("ana");
  await server.admin("rename", "ana", "anita");
  const visitor = await visit("help");
  await openWith(visitor, [await storedWin(server, "ana")], "help");

  await visitor.register("ana");
  await expect(visitor.main).toContainText("Did you play here as ana?");
  await visitor.press("Not mine");
  await expect(visitor.main).not.toContainText("Did you play here");
  await visitor.logOut();

  await visitor.logIn("anita");
  await visitor.follow("History");
  await visitor.press("Yes, that was me");
  await expect(visitor.main).toContainText("+10 points · Counted");
  expect([await pointsOf(server, "anita"), await pointsOf(server, "ana")]).toEqual([10, 0]);
});

test("an opponent who registers in mid-game keeps their side", async ({ server, visit }) => {
  const rival = await server.guest();
  const { game } = await rival.ok("create", { color: "black" });
  const visitor = await visit();
  await visitor.join(`game/${game}`);
  await rival.ok("move", { game, ply: 0, at: "h8" });
  await visitor.place("i9");
  await rival.next("moved", { game, ply: 1 });
  rival.drop();
  const seats = visitor.page.locator(".seat");
  await expect(seats.first()).toContainText("Away");

  await rival.rest.post("/accounts", { name: "ben", password: PASSWORD });
  await expect(seats).toHaveText([/ben.*Away/, /White$/]);
  await expect(visitor.main).toContainText("You may claim the win in");
  await visitor.press("Block");
  await expect(visitor.button("Unblock")).toBeVisible();
});

test("a login that ends in mid-game leads back to the seat", async ({ server, visit }) => {
  const { game } = await seat(await server.account("ana"), await server.guest());
  const visitor = await visit("help");
  await visitor.logIn("ana");
  await visitor.go(`game/${game}`);
  await expect(visitor.status).toContainText("Your turn");

  const [password] = (await server.admin("reset-password", "ana")).split("\n");
  await expect(visitor.main).toContainText("Your login has ended");
  await visitor.follow("Help");
  await expect(visitor.notices).toContainText("Your login has ended");
  await visitor.press("Log in");
  await visitor.submitLogin("Log in", "ana", password);
  await visitor.place("h8");

  await server.admin("reset-password", "ana");
  await visitor.page.reload();
  await expect(visitor.main).toContainText("Your login has ended");
});

test("a win that a restore has lost is sent again", async ({ server, visit }) => {
  const backup = path.join(temporaryFolder(), "backup.db");
  const visitor = await visit("help");
  await visitor.register("ana");
  await server.command(["backup", backup]);
  await openWith(visitor, [await storedWin(server, null)]);
  await visitor.press("Add to my account");
  await expect(visitor.main).toContainText("Counted");

  await server.stop();
  expect(await server.command(["restore", "--force", backup])).toMatchObject({ status: 0 });
  await server.start({ samePort: true });
  await expect.poll(() => pointsOf(server, "ana")).toBe(10);
});

test("Register works when it is pressed again after a lost answer", async ({ server, visit }) => {
  await server.register("ben");
  const visitor = await visit("register", { isRouted: true });
  for (let tries = 0; tries < 2; tries++) {
    const answer = visitor.page.waitForResponse("**/accounts?*");
    await visitor.submitLogin("Register", "ben");
    await answer;
    await expect(visitor.main).toContainText("That name is taken");
  }

  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await visitor.page.route("**/accounts?*", loseAnswer, { times: 1 });
  await visitor.submitLogin("Register", "ana");
  await expect(visitor.main).toContainText("cannot be reached");
  await visitor.page.reload();
  await visitor.submitLogin("Register", "ana", "another password");
  await expect(visitor.main).toContainText("perhaps from your earlier try");
  await visitor.submitLogin("Register", "ana");
  await expect(visitor.page.locator("header")).toContainText("ana");
});
