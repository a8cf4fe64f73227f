import { readFile } from "node:fs/promises";

import { submit, winOver } from "../../../tests/end-to-end/support/computer.js";
import { PASSWORD } from "../../../tests/end-to-end/support/server.js";
import { pageSize } from "../../src/limits";
import { expect, test } from "../support/fixtures.js";

test("an account's blocks, tokens, password, export and deletion", async ({ server, visit }) => {
  await server.register("ben");
  const visitor = await visit("player/ben");
  const { page } = visitor;
  await visitor.register("ana");
  await visitor.press("Block");
  await visitor.button("Unblock").waitFor();

  await visitor.go("account");
  await visitor.press("Unblock");
  await expect(visitor.main).toContainText("blocked nobody");

  await page.getByLabel("What it is for").fill("<i>script</i>");
  await visitor.press("Make a token");
  const asScript = server.rest(await page.getByLabel("New token").inputValue());
  expect((await asScript.get("/me")).name).toBe("ana");
  await expect(visitor.main).toContainText("<i>script</i>");
  await visitor.press("Revoke");
  await expect(visitor.button("Revoke")).toBeHidden();
  await asScript.refused("401 unauthorized", "GET", "/me");

  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("another line");
  await visitor.press("Change password");
  await expect(visitor.main.getByLabel("New password")).toHaveValue("");

  const download = page.waitForEvent("download");
  await visitor.press("Download my data");
  expect(JSON.parse(await readFile(await (await download).path())).profile.name).toBe("ana");

  await visitor.press("Delete account");
  await visitor.dialog.getByLabel("Password").fill("another line");
  await visitor.answer("Delete for good");
  await expect(page.locator("header")).toContainText("Log in");
  await server.rest().refused("404 no_such_player", "GET", "/players/ana");
});

/** Gives `count` new accounts a win each, and returns the name of the last. */
async function fillLeaderboard(server, count) {
  for (let seed = 0, paid = 0; ; seed++) {
    const { name, rest } = await server.register(`player${seed}`);
    const { status } = await submit(rest, await winOver(server, "easy", { seed }));
    if (status === "accepted" && ++paid === count) return name;
  }
}

test("the leaderboard shows one's own row below its first page", async ({ server, visit }) => {
  const name = await fillLeaderboard(server, pageSize + 1);
  const visitor = await visit("leaderboard");
  await visitor.logIn(name);

  await expect(visitor.page.locator("tfoot")).toContainText(name);
  await visitor.press("Show more");
  await expect(visitor.page.locator("tbody tr").last()).toContainText(name);

  await visitor.follow("Rating");
  await expect(visitor.main).toContainText("Nobody is on this board");
  await visitor.page.goBack();
  await expect(visitor.page.locator("tbody tr")).toHaveCount(pageSize);
});
