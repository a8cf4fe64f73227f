// Clubs, from the making of one to its end.
import { submit, winOver } from "../../../tests/end-to-end/support/computer.js";
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";

const NAME = "Kelab <b>Gomoku</b> 五子棋";

test("a club is made, joined by link and by code, played in, and run by its owners", async ({
  server,
  visit,
}) => {
  await server.register("ana");
  const [cora, outsider] = await Promise.all([server.register("cora"), server.account("dan")]);
  await submit(cora.rest, await winOver(server, "easy", { seed: 1 }));
  await submit(outsider.rest, await winOver(server, "easy", { seed: 2 }));

  const ana = await visit();
  await ana.logIn("ana");
  await ana.follow("Clubs");
  await ana.press("New club");
  await ana.answer("Make the club");
  await expect(ana.dialog).toContainText("1 to 60 characters");
  await ana.dialog.getByLabel("The club’s name").fill(NAME);
  await ana.answer("Make the club");
  await expect(ana.page.getByRole("heading", { level: 1 })).toHaveText(NAME);
  const link = await ana.page.getByLabel("The club’s link").inputValue();
  const code = await ana.page.locator(".join-code").textContent();
  await cora.rest.post("/clubs/join", { code });

  // The link outlasts a reload and a registration.
  const ben = await visit(link.slice(server.url.length + 1), PHONE);
  await expect(ben.main).toContainText("You are invited to a club");
  await ben.page.reload();
  await ben.follow("Register");
  await ben.submitLogin("Register", "ben");
  await expect(ben.main).toContainText(NAME);
  await inspect(ben.page, "phone-club-invitation");
  await ben.press("Join the club");

  await expect(ben.card(/^Members/).getByRole("listitem")).toHaveText([/ana Owner/, /cora/, /ben/]);
  await expect(ben.card("Online now").getByRole("listitem")).toHaveText([/ana/]);
  await expect(ben.main).not.toContainText(code);
  await inspect(ben.page, "phone-club");
  await ben.follow("Leaderboard");
  await expect(ben.main.getByRole("rowheader")).toHaveText(["cora"]);

  await ben.follow("Settings");
  await ben.press("Leave the club");
  await ben.answer("Leave the club");
  await expect(ben.main).toContainText("You are in no club yet");
  await ana.press("New link and code");
  await ana.answer("New link and code");
  await expect(ana.page.locator(".join-code")).not.toHaveText(code);
  await ben.page.getByLabel("Code or link").fill(link);
  await ben.press("Join the club");
  await expect(ben.main).toContainText("No club has that code");
  await inspect(ben.page, "phone-clubs");
  const newCode = await ana.page.locator(".join-code").textContent();
  await ben.page.getByLabel("Code or link").fill(newCode.toUpperCase());
  await ben.press("Join the club");

  await ben.press("Challenge ana");
  await ben.answer("Send the challenge");
  await ana.press("Decline");

  await ana.page.reload();
  await ana.press("Manage cora");
  await ana.answer("Make an owner");
  await expect(ana.card(/^Members/)).toContainText("cora Owner");
  await inspect(ana.page, "desktop-club");
  await ana.press("Manage ben");
  await ana.answer("Remove from the club");
  await expect(ana.card(/^Members/)).not.toContainText("ben");
  await ben.page.goto(ana.page.url());
  await expect(ben.main).toContainText("For members only");

  await ana.page.getByRole("navigation", { name: NAME }).getByText("Settings").click();
  await ana.page.getByLabel("The club’s name").fill("Lima");
  await ana.press("Save the name");
  await expect(ana.page.getByRole("heading", { level: 1 })).toHaveText("Lima");
  await expect(ana.page.getByLabel("The club’s name")).toHaveValue("Lima");
  const handOver = async (name) => {
    await ana.page.getByLabel("who takes over").fill(name);
    await ana.press("Hand over");
    await ana.answer("Hand over");
  };
  await handOver("Ana");
  await expect(ana.main).toContainText("That is your own name");
  await handOver("dan");
  await expect(ana.main).toContainText("They must join the club first");
  await handOver("cora");
  await expect(ana.main.getByRole("button")).toHaveText(["Leave the club"]);

  const [{ id }] = (await cora.rest.get("/clubs")).clubs;
  await cora.rest.post(`/clubs/${id}/handover`, { name: "ana" });
  await ana.page.reload();
  await ana.press("Delete the club");
  await ana.answer("Delete the club");
  await expect(ana.main).toContainText("You are in no club yet");
  expect((await cora.rest.get("/clubs")).clubs).toEqual([]);
});

test("clubs are fetched only when opened, and are hidden on a server that has none", async ({
  visit,
}) => {
  const visitor = await visit("help", { isRouted: true });
  const { page } = visitor;
  const links = page.getByRole("link", { name: /^(Clubs|Teachers)$/ });
  const hasFetchedClubs = () =>
    page.evaluate(() => performance.getEntries().some(({ name }) => name.includes("clubs-annex")));

  await expect(links).toHaveCount(2);
  expect(await hasFetchedClubs()).toBe(false);
  await visitor.follow("Clubs");
  await expect(visitor.main).toContainText("Log in to see yours");
  expect(await hasFetchedClubs()).toBe(true);

  await page.route("**/info?*", async (route) => {
    const info = await (await route.fetch()).json();
    await route.fulfill({ json: { ...info, clubs: undefined } });
  });
  await visitor.go("help");
  await expect(visitor.main).toContainText("Other rules");
  await expect(links).toHaveCount(0);
});
