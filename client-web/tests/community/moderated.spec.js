// What players see of their host and moderators: reports, notices, and a server that is closed.
import { submit, winOver } from "../../../tests/end-to-end/support/computer.js";
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { appoint } from "../support/hosts.js";
import { inspect } from "../support/inspect.js";

test.use({ flags: { "first-move-wait-s": 600 } });

test("a player reports from the table and a profile, and hears what was done to them", async ({
  server,
  visit,
}) => {
  const host = await appoint(server, "hana", "host");
  const [ana, ben] = [await server.register("ana"), await server.account("ben")];
  const { id: win } = await submit(ana.rest, await winOver(server, "easy", { seed: 1 }));
  const visitor = await visit("player/ben", PHONE);
  const { page, dialog, notices } = visitor;
  const report = async (text) => {
    await dialog.getByLabel("What happened?").fill(text);
    await visitor.answer("Send the report");
    await expect(dialog).toBeHidden();
  };

  await visitor.logIn("ana");
  await visitor.press("Report");
  await visitor.answer("Send the report");
  await expect(dialog).toContainText("Say what happened first");
  await report("His name");
  await expect(notices).toContainText("The moderators have your report");

  const { game } = await ben.ok("create", { color: "white" });
  await visitor.join(`game/${game}`);
  await ben.ok("chat", { game, text: "you stink" });
  await host.rest.post("/admin/players/ana/mute", { reason: "<i>Calm down</i>" });
  await visitor.press("Chat");
  await expect(dialog).toContainText("cannot chat until");
  await expect(visitor.button("Send")).toHaveCount(0);
  await inspect(page, "phone-muted");
  await visitor.answer("Report");
  await inspect(page, "phone-report");
  await report("His words");

  expect((await host.rest.get("/admin/reports")).reports).toMatchObject([
    { name: "ben", reporter: "ana", text: "His name", game: null },
    { name: "ben", text: "His words", game, chat: [{ from: "ben", text: "you stink" }] },
  ]);

  await test.step("notices wait for the game's end, and stay until dismissed", async () => {
    await expect(notices).not.toContainText("muted");
    await visitor.press("Abort");
    await expect(notices).toContainText("Reason: <i>Calm down</i>");
    await inspect(page, "phone-notice");
    await visitor.press("OK");
    await expect.poll(async () => (await ana.rest.get("/me/notices")).notices).toEqual([]);

    await page.goto("about:blank");
    await host.rest.put("/admin/players/ana/name", { name: "anita" });
    await host.rest.post(`/admin/results/${win}/void`);
    await visitor.go("");
    await expect(notices).toContainText("changed to anita");
    await expect(page.locator("header")).toContainText("anita");
    await visitor.button("OK").press("Enter");
    await expect(notices).toContainText("voided one of your wins");
  });
});

test("a server that is closed leaves a stranger the login page and offline play", async ({
  server,
  visit,
}) => {
  const host = await appoint(server, "hana", "host");
  await server.register("ana");
  const set = (settings) => host.rest.put("/admin/settings", settings);
  await set({ name: "Kelab <Lima>", announcement: "Closed on Friday" });

  const visitor = await visit("lobby", { isRouted: true });
  const { page, main } = visitor;
  await expect(main).toContainText("Nobody is waiting");
  await expect(page).toHaveTitle("Play online · Kelab <Lima>");
  await expect(page.locator("aside")).toHaveText("Closed on Friday");
  await visitor.press("Close");

  await test.step("with guests off, the boards stay open", async () => {
    await set({ guests: false });
    await expect(main).toContainText("Playing online here needs an account");
    await visitor.follow("Leaderboard");
    await expect(main).toContainText("Nobody is on this board");
  });

  await test.step("with members only, the app stops asking", async () => {
    await set({ members_only: true });
    await visitor.follow("This week");
    await expect(main).toContainText("for its members only");
    await inspect(page, "desktop-members-only");

    const asked = new Set();
    page.on("request", (it) => asked.add(/api\/v1\/(\w+)/.exec(it.url())?.[1]));
    page.on("websocket", () => asked.add("ws"));
    for (const path of ["player/ana", "game/any", "lobby"]) {
      await visitor.go(path);
      await expect(main).toContainText("for its members only");
    }
    await visitor.follow("You can still play on this device");
    await visitor.beatEasy();
    await visitor.follow("History");
    await expect(main).toContainText("add it to an account");
    expect([...asked].filter(Boolean)).toEqual(["info"]);
    await expect(page.locator("aside")).toHaveCount(0);
  });

  await test.step("a member gets the page that they came for, and their points", async () => {
    await visitor.go("player/hana");
    await visitor.submitLogin("Log in", "ana");
    await expect(main).toContainText("No online games yet");
    await visitor.follow("Play");
    await visitor.press("Add to my account");
    await visitor.follow("History");
    await expect(main).toContainText("Counted");
    await visitor.follow("Leaderboard");
    await expect(main.locator("tbody")).toContainText("ana");
  });
});
