// The host's page: what a host and a moderator do there, and that nobody else fetches it.
import { readFile } from "node:fs/promises";

import { submit, winOver } from "../../../tests/end-to-end/support/computer.js";
import { PASSWORD } from "../../../tests/end-to-end/support/server.js";
import { BLACK_WINS, seat } from "../../../tests/end-to-end/support/table.js";
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { appoint, becomeHost } from "../support/hosts.js";
import { inspect } from "../support/inspect.js";
import { en } from "../support/phrases.js";

test.use({ flags: { "first-move-wait-s": 600 } });

/** Presses an action's button, fills in its `fields` by their labels, and agrees. */
async function act(visitor, action, subject, fields = {}) {
  await visitor.press(`${action}: ${subject}`);
  for (const [label, text] of Object.entries(fields)) {
    await visitor.dialog.getByLabel(label, { exact: true }).fill(text);
  }
  await visitor.answer(action);
  await expect(visitor.button(action, visitor.dialog)).toBeHidden();
}

function open({ main }, section) {
  return main.getByRole("navigation").getByRole("link", { name: section }).click();
}

/** `rude_name` has points, a rated win over `ana`, and a report against him. */
async function populate(server) {
  const [ana, rude] = [await server.account("ana"), await server.account("rude_name")];
  for (const seed of [1, 2]) await submit(rude.rest, await winOver(server, "easy", { seed }));

  const table = await seat(rude, ana, { rated: true, clock: { initial_s: 1800, increment_s: 5 } });
  const { game } = table;
  await rude.ok("chat", { game, text: "<b>you stink</b>" });
  await table.play(BLACK_WINS);
  await ana.rest.post("/reports", { name: "rude_name", game, text: "He was rude.\nTwice." });
  return rude;
}

test("a host runs the server from a phone", async ({ server, visit }) => {
  const rude = await populate(server);
  const visitor = await visit("help", PHONE);
  const { page, main, dialog } = visitor;
  const look = async (name, text) => {
    await expect(page.locator("body")).toContainText(text);
    await inspect(page, `phone-admin-${name}`);
  };
  await becomeHost(visitor, server, "hana");

  await test.step("the overview", async () => {
    await expect(visitor.card("Online now")).toContainText("ana");
    await expect(visitor.card("New accounts by day")).toContainText("3 in 30 days");
    await expect(visitor.card("Games by day")).toContainText("1 in 30 days");
    await look("overview", "20 points from 2 wins");
  });

  await test.step("a report, with its chat", async () => {
    await visitor.follow("One report is waiting");
    await look("reports", "<b>you stink</b>");
    await act(visitor, "Mute", "rude_name", { Reason: "Be kind" });
    await act(visitor, "Close the report", "rude_name", { "Note for other moderators": "Muted" });
    await expect(main).toContainText("No report is waiting");
    await visitor.choose("Closed");
    await expect(main).toContainText("Closed by hana. Muted");
  });

  await test.step("an account is found, renamed and stripped of its gains", async () => {
    await open(visitor, "Accounts");
    await page.getByLabel("Search by name").fill("RUDE");
    await expect(main.locator("li")).toHaveText([/rude_name.*Muted/]);
    await look("accounts", "rude_name");
    await visitor.follow("rude_name");

    await visitor.press("Rename: rude_name");
    await dialog.getByLabel("New name").fill("ana");
    await visitor.answer("Rename");
    await look("rename", "That name is taken");
    await dialog.getByLabel("New name").fill("ben");
    await visitor.answer("Rename");
    await expect(page).toHaveURL(/accounts\/ben$/);
    await look("account", "+10 points");

    await visitor
      .button(/^Void: Easy/)
      .first()
      .click();
    await visitor.answer("Void");
    await expect(main).toContainText("Voided");
    await act(visitor, "Undo rated games", "ben");
    await act(visitor, "End the mute", "ben");
    expect(await rude.rest.get("/me")).toMatchObject({
      points: 10,
      ratings: [],
      muted_until: null,
    });

    await open(visitor, "Points");
    await expect(main).toContainText("10 points from 1 win");
    await act(visitor, "Void all points", "ben");
    await expect(main).toContainText("Nobody has earned points");
  });

  await test.step("a reset link, a password, a ban and a deletion", async () => {
    await visitor.go("admin/accounts/ben");
    await act(visitor, "Make a reset link", "ben");
    const [, secret] = (await dialog.getByRole("textbox").inputValue()).split("/reset#");
    expect(await server.rest().post("/password-resets/check", { secret })).toEqual({ name: "ben" });
    await visitor.answer("Close");

    await act(visitor, "Make a password", "ben");
    const login = { name: "ben", password: await dialog.getByRole("textbox").inputValue() };
    await visitor.answer("Close");
    await act(visitor, "Ban", "ben", { Reason: "Again" });
    await server.rest().refused("403 banned", "POST", "/sessions", login);
    await act(visitor, "End the ban", "ben");
    await server.rest().post("/sessions", login);

    await act(visitor, "Delete the account", "ben");
    await expect(main.locator("li")).toHaveText([/ana/, /hana/]);

    await visitor.go("admin/reports?status=closed");
    await visitor.press("Open it again");
    await expect(main.locator(".report")).toHaveCount(0);
    await open(visitor, "Reports");
    await expect(main.locator(".accused")).toContainText("rude_name (deleted)");
    await expect(main.locator(".report").locator("button, h2 a")).toHaveText(["Close the report"]);
  });

  await test.step("names, settings and invitations", async () => {
    await open(visitor, "Names");
    await page.getByLabel("Name", { exact: true }).fill("worse");
    await visitor.press("Reserve");
    await expect(main.locator("li")).toHaveText([/rude_name/, /worse/]);
    await act(visitor, "Free", "rude_name");
    await expect(main.locator("li")).toHaveText([/worse/]);

    await open(visitor, "Settings");
    await page.getByLabel("The server’s name").fill("Sekolah Kebangsaan Taman Melati Indah");
    await page.getByRole("textbox", { name: "Announcement" }).fill("Club meets\non Friday");
    await visitor.press("Save");
    await expect(page.locator("aside")).toHaveText("Club meets on Friday");
    await page.getByRole("radio", { name: "By invitation" }).click();
    await expect(page.getByRole("radio", { name: "By invitation" })).toBeChecked();
    await page.getByRole("switch", { name: /^Members only/ }).click();
    await visitor.answer("Shut guests out");
    await expect(page.getByRole("switch", { name: /^Guests/ })).toBeDisabled();
    await look("settings", "Sekolah Kebangsaan");

    await open(visitor, "Invitations");
    await page.getByLabel("Number of accounts").fill("2");
    await visitor.press("Make an invitation");
    const invite = await main.locator("code").textContent();
    await server.register("cora", { invite });
    await look("invitations", "2 uses left");
    await act(visitor, "Revoke", invite);
    await expect(main).toContainText("There are none");
  });

  await test.step("a backup, and the log", async () => {
    await open(visitor, "Backup");
    await page.getByLabel("Your password").fill("a wrong one");
    await visitor.press("Download a backup");
    await expect(main).toContainText("The password is wrong");
    await page.getByLabel("Your password").fill(PASSWORD);
    const download = page.waitForEvent("download");
    await visitor.press("Download a backup");
    expect(await readFile(await (await download).path(), "latin1")).toMatch(/^SQLite format 3/);
    await expect(main).toContainText("The last backup was made");

    await open(visitor, "Log");
    await expect(main).toContainText("Members only: On");
    await look("log", /Banned ben Again\s*hana/);
  });
});

test("a moderator sees their share, for as long as they have the role", async ({
  server,
  visit,
}) => {
  const rude = await populate(server);
  await server.register("mira");
  const host = await visit("help");
  await becomeHost(host, server, "hana");
  await expect(host.main).toContainText("20 points from 2 wins");
  await inspect(host.page, "desktop-admin-overview");
  await host.page.context().setOffline(true);
  await host.page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(host.main).toContainText(en["error.unreachable"]);
  await expect(host.main).toContainText("20 points from 2 wins");
  await host.page.context().setOffline(false);
  const giveRole = async (role) => {
    await host.press("Change the role: mira");
    await host.dialog.getByLabel("Role").selectOption(role);
    await host.answer("Change the role");
  };

  const mira = await visit("admin");
  await mira.submitLogin("Log in", "mira");
  await expect(mira.main).toContainText("for the server’s hosts and moderators");
  await host.go("admin/accounts/mira");
  await giveRole("moderator");
  await expect(mira.notices).toContainText("is now: Moderator");
  await expect(mira.main.locator("nav a")).toHaveText(["Reports", "Accounts", "Points", "Names"]);
  await expect(mira.main).toContainText("you stink");
  await inspect(mira.page, "desktop-admin-reports");
  await rude.rest.post("/reports", { name: "ana", text: "She began it." });
  await expect(mira.main).toContainText("She began it.");

  await mira.go("admin/settings");
  await expect(mira.main).toContainText("only a host can open it");
  await mira.go("admin/accounts/hana");
  await expect(mira.main).toContainText("Your role does not allow that");
  await mira.go("player/ana");
  await mira.follow("Manage");
  await expect(mira.main.getByRole("button")).toHaveText([
    "Mute",
    "Rename",
    "Ban",
    "Void all points",
    "Undo rated games",
  ]);

  await giveRole("player");
  await expect(mira.main).toContainText("for the server’s hosts and moderators");
});

test("nobody else fetches or keeps its code, styles or phrases", async ({ server, visit }) => {
  await appoint(server, "hana", "host");
  await server.register("ana");
  const visitor = await visit("settings");
  const marks = ["reserved-names", ".day-graph", en["overview.noRefusals"]];

  /** The marks in the files that the page has fetched, or the offline copy has. */
  const marksOnDevice = () =>
    visitor.page.evaluate(async (wanted) => {
      const kept = await (await caches.open((await caches.keys())[0])).keys();
      const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
      const urls = [...kept.map(({ url }) => url), ...fetched].filter((it) => /assets/.test(it));
      const texts = await Promise.all(urls.map(async (url) => (await fetch(url)).text()));
      return wanted.filter((mark) => texts.some((text) => text.includes(mark)));
    }, marks);

  await visitor.isReadyOffline();
  await visitor.go("admin");
  await visitor.submitLogin("Log in", "ana");
  await expect(visitor.main).toContainText("for the server’s hosts and moderators");
  expect(await marksOnDevice()).toEqual([]);

  await visitor.logOut();
  await visitor.logIn("hana");
  await visitor.follow("Administration");
  await expect(visitor.main).toContainText(marks[2]);
  expect(await marksOnDevice()).toEqual(marks);
});
