// Tournaments, as their players, their organiser and a room see them.
import { readFile } from "node:fs/promises";

import { BLACK_WINS, seat } from "../../../tests/end-to-end/support/table.js";
import { PHONE } from "../support/chromium.js";
import { scan } from "../support/classes.js";
import { expect, test } from "../support/fixtures.js";
import { appoint, visitAs } from "../support/hosts.js";
import { inspect } from "../support/inspect.js";
import { intercept } from "../support/line.js";

const NAME = "Piala <b>Jumaat</b> 五子棋";
const LONG_CLOCK = { initial_s: 1800, increment_s: 5 };

async function make(visitor, name) {
  await visitor.page.getByLabel("The tournament’s name").fill(name);
  await visitor.press("Make the tournament");
  await expect(visitor.page.getByRole("heading", { level: 1 })).toHaveText(name);
  return new URL(visitor.page.url()).pathname.slice(1);
}

function show(visitor, view) {
  return visitor.main.locator(".tabs").getByText(view, { exact: true }).click();
}

/** Counts the calls to the table, by their last note. */
function listenForCalls() {
  const { start } = OscillatorNode.prototype;
  window.calls = 0;
  OscillatorNode.prototype.start = function (at) {
    if (this.frequency.value === 784) window.calls++;
    start.call(this, at);
  };
}

test.describe("with time to show up", () => {
  test.use({ flags: { "first-move-wait-s": 600 } });

  test("a Swiss is made, joined, played, corrected and exported", async ({ server, visit }) => {
    const ana = await visitAs(visit, await server.register("ana"), "");
    const cora = await server.account("cora");
    await ana.follow("Tournaments");
    await ana.follow("New tournament");
    await ana.press("Make the tournament");
    await expect(ana.main).toContainText("1 to 60 characters");
    await ana.page.getByLabel("Rounds", { exact: true }).selectOption("2");
    await ana.page.getByLabel("Minutes each").fill("30");
    await ana.choose("By hand");
    const path = await make(ana, NAME);
    await ana.press("Start round 1");
    await expect(ana.main).toContainText("at least two players");

    const room = await ana.newTab(`${path}/projector`);
    expect(await scan(room, NAME)).toBe(`${server.url}/${path}`);
    const ben = await visitAs(visit, await server.register("ben"), "lobby", PHONE);
    await ben.follow(NAME);
    await ben.press("Join");
    await cora.rest.post(`/${path}/players`, {});
    await expect(room.main.getByRole("rowheader")).toHaveCount(2);

    // The game takes the screen from one on the device, which is still there afterwards.
    await ben.page.addInitScript(listenForCalls);
    await ben.go("two-players");
    await ben.place("h8");
    await ana.press("Start round 1");
    const { game } = await cora.next("started");
    await expect(ben.page).toHaveURL(new RegExp(game));
    expect(await ben.page.evaluate(() => window.calls)).toBe(1);
    await expect(ben.status).toContainText("forfeit");
    await expect(ben.page.locator(".controls").getByRole("button")).toHaveText(["Resign"]);
    await inspect(ben.page, "phone-tournament-game");
    await ben.go("help");
    await expect(ben.page).toHaveURL(new RegExp(game));

    const { black } = await cora.rest.get(`/games/${game}`);
    for (const [ply, at] of BLACK_WINS.split(" ").entries()) {
      if ((ply % 2 === 0) === (black === "ben")) await ben.place(at);
      else await cora.ok("move", { game, ply, at });
      await cora.next("moved", { game, ply });
      if (ply !== 5) continue;

      await expect(ben.page.locator(".controls").getByRole("button")).toHaveText([
        /draw/i,
        "Resign",
      ]);
      await expect(room.page.locator(".live-boards .stone")).toHaveCount(6);
      await inspect(room.page, "desktop-projector");
    }
    await expect(ben.page).toHaveURL(`${server.url}/${path}`);
    await expect(ben.main.getByRole("rowheader").first()).toContainText(black);

    await ana.press("Set the result of board 1");
    await ana.dialog.getByLabel("Result").selectOption("Draw");
    await ana.answer("Save the result");
    await show(ben, "Log");
    await expect(ben.main).toContainText("corrected from 1–0 to ½–½");

    await ana.press("Start round 2");
    await expect(ben.main).toContainText("two players would have met again");
    await expect(room.page.locator(".podium li")).toHaveText([/½/, /½/]);
    await show(ben, "Cross-table");
    await expect(ben.page.locator("a.encounter")).toHaveText([/^½/, /^½/]);
    await inspect(ben.page, "phone-tournament-ended");

    for (const [format, text] of Object.entries({
      CSV: "cora",
      TRF: "012 ",
      SGF: "GM[4]",
      RIF: "d8 d9",
    })) {
      const [download] = await Promise.all([ana.page.waitForEvent("download"), ana.press(format)]);
      expect(await readFile(await download.path(), "utf8")).toContain(text);
    }
    await ben.page.locator("a.encounter").first().click();
    await expect(ben.page.locator(".controls").getByRole("button")).toHaveText([
      "Review",
      "Standings",
    ]);
    await ben.go("player/ben");
    await expect(ben.card("Tournaments")).toContainText("Rank 1");
    await ben.go("two-players");
    await expect(ben.stones).toHaveCount(1);
  });

  test("a guest's game finds them while they are typing, or cut off", async ({ server, visit }) => {
    const [ana, cora] = await Promise.all([server.account("ana"), server.account("cora")]);
    const wanted = { name: "Friday", format: "arena", clock: LONG_CLOCK };
    const path = `tournaments/${(await ana.rest.post("/tournaments", wanted)).id}`;
    await ana.rest.post(`/${path}/players`, {});

    const guest = await visit("help", { isRouted: true });
    const line = await intercept(guest);
    await guest.go(path);
    await guest.press("Join as a guest");
    await expect(guest.main).toContainText("You are in");
    await guest.follow("Log in");
    await guest.page.getByLabel("Name", { exact: true }).fill("half a na");
    await ana.rest.post(`/${path}/start`, {});
    await expect(guest.status).toContainText("forfeit");
    await guest.page.keyboard.type("h8 ");
    await guest.page.goBack();
    await expect(guest.page.getByLabel("Name", { exact: true })).toHaveValue("half a na");
    await guest.press("Go to your game");
    await expect(guest.status).toContainText("forfeit");
    await expect(guest.stones).toHaveCount(0);

    await ana.rest.put(`/${path}/players/ana`, { paused: true });
    await ana.ok("resign", { game: (await ana.next("started")).game });
    await guest.press("Standings");
    await expect(guest.main).toContainText("Ends in");
    await guest.press("Take a break");
    await expect(guest.main).toContainText("You are paused");
    await guest.press("I am back");
    await expect(guest.main).toContainText("You are in");

    // An arena pairs only those who are online, but a Swiss round waits for nobody.
    const { id } = await cora.rest.post("/tournaments", { ...wanted, format: "swiss" });
    await cora.rest.post(`/tournaments/${id}/players`, {});
    line.sent.length = 0;
    await guest.go(`tournaments/${id}`);
    await guest.press("Join as a guest");
    await expect(guest.main).toContainText("You are in");
    await expect.poll(() => line.sent).toContain("watch_tournament");
    await line.cut();
    await cora.rest.post(`/tournaments/${id}/start`, {});
    const { game } = await cora.next("started");
    line.isDown = false;
    await expect(guest.page).toHaveURL(new RegExp(game));
  });

  test("a game with no clock gives way, and keeps its unsent chat", async ({ server, visit }) => {
    const [ana, ben, cora] = await Promise.all(
      ["ana", "ben", "cora"].map((name) => server.account(name)),
    );
    const friendly = await seat(ana, ben, { clock: null });
    const visitor = await visitAs(visit, ana, `game/${friendly.game}`);
    const chat = visitor.page.locator(".chat input");
    await chat.fill("good lu");

    const wanted = { name: "Friday", format: "swiss", clock: LONG_CLOCK };
    const path = `/tournaments/${(await cora.rest.post("/tournaments", wanted)).id}`;
    for (const player of [ana, cora]) await player.rest.post(`${path}/players`, {});
    await cora.rest.post(`${path}/start`, {});
    await expect(visitor.page).toHaveURL(new RegExp((await cora.next("started")).game));
    await expect(chat).toHaveValue("");
    await visitor.page.goBack();
    await expect(chat).toHaveValue("good lu");
  });
});

test("a teacher runs a class's round on real boards, and only they see real names", async ({
  server,
  visit,
}) => {
  const tini = await appoint(server, "tini", "teacher");
  const club = await tini.rest.post("/clubs", { name: "4 Melur", class: true });
  await tini.rest.post(`/clubs/${club.id}/pupils`, "Name\nAina binti Omar\nBadrul\n");
  const teacher = await visitAs(visit, tini, `clubs/${club.id}?view=tournaments`, PHONE);
  const { page, main } = teacher;

  await teacher.follow("New tournament");
  await inspect(page, "phone-new-tournament");
  await page.getByRole("switch", { name: "On real boards" }).check();
  await teacher.choose("By hand");
  const path = await make(teacher, "Piala Melur");
  await expect(teacher.card("2 players")).toContainText("Aina binti Omar");

  await teacher.press("Manage Badrul");
  await teacher.answer("Give a bye");
  await page.getByText("Enter players who have no device").click();
  const names = Array.from({ length: 20 }, (_, index) => `Tetamu ${index + 1}`);
  await page.getByLabel("Names, one on each line").fill(names.join("\n"));
  await teacher.press("Enter these players");
  await teacher.press("Last page");
  await expect(main.getByRole("rowheader")).toHaveCount(2);
  await teacher
    .button(/^Manage Tetamu/)
    .last()
    .click();
  await teacher.answer("Remove from the tournament");
  await expect(main.getByRole("rowheader")).toHaveCount(1);

  await teacher.press("Start round 1");
  await expect(main).toContainText("10 games have no result");
  await expect(page.locator(".pairing").last()).toContainText(/Badrul.*Bye/);
  for (const button of await teacher.button(/^1–0/).all()) await button.click();
  await expect(teacher.button("Start round 2")).toBeVisible();
  await teacher.button(/^0–1/).first().click();
  await expect(teacher.button(/^0–1/).first()).toHaveAttribute("aria-pressed", "true");
  await inspect(page, "phone-organiser");

  await teacher.follow("Projector view");
  await expect(page.locator(".pairing").first()).toBeVisible();
  await expect(main).not.toContainText(/Aina|Badrul/);
  await teacher.follow("Leave the projector view");
  await show(teacher, "Organise");
  await teacher.press("End it now");
  await teacher.answer("End it now");
  await expect(main).toContainText("The organiser ended it early");

  const stranger = await visit(path);
  await expect(stranger.main).toContainText("Tournament not found");
});

test("a weekly tournament counts down, and the host says who may make one", async ({
  server,
  visit,
}) => {
  const host = await visitAs(visit, await appoint(server, "hana", "host"), "tournaments/new");
  await host.choose("Round robin");
  await host.choose("At a set time");
  await host.page.getByRole("switch", { name: "Repeat each week" }).check();
  await host.page.getByLabel("The tournament’s name").fill("Liga");
  await host.press("Make the tournament");
  await expect(host.main).toContainText("Choose a date and a time");
  const inThreeDays = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 16);
  await host.page.getByLabel("Date and time").fill(inThreeDays);
  await make(host, "Liga");
  await expect(host.main).toContainText(/Starts in [23]d/);
  await expect(host.main).toContainText("Every week");
  await host.press("Pause the tournament");
  await expect(host.page.locator(".situation")).toContainText("Paused");
  await host.press("Call it off");
  await host.answer("Call it off");
  await expect(host.card("To come")).toContainText("No tournaments here");

  await host.go("admin/settings");
  await host.page.getByRole("radio", { name: "Staff" }).click();
  await expect(host.notices).toContainText("Saved");
  const ben = await visitAs(visit, await server.register("ben"), "tournaments/new");
  await expect(ben.main).toContainText("cannot make tournaments here");
});

test.describe("with no time to show up", () => {
  test.use({ flags: { "first-move-wait-s": 1 } });

  test("a no-show is told on any page that they are paused, and comes back", async ({
    server,
    visit,
  }) => {
    const players = await Promise.all([server.register("ana"), server.register("ben")]);
    const [{ rest }] = players;
    const wanted = { name: "Friday", format: "swiss", clock: LONG_CLOCK };
    const path = `/tournaments/${(await rest.post("/tournaments", wanted)).id}`;
    for (const player of players) await player.rest.post(`${path}/players`, {});
    await rest.post(`${path}/start`, {});
    await expect.poll(async () => (await rest.get(path)).open_boards).toBe(0);

    const { entries } = await rest.get(`${path}/standings`);
    const absent = players.find(
      ({ name }) => name === entries.find(({ state }) => state === "absent").name,
    );
    const visitor = await visitAs(visit, absent, "help/tournaments");
    await expect(visitor.notices).toContainText("You missed your game, so you are paused");
    await visitor.press("I am back");
    await expect(visitor.notices).toBeEmpty();
    expect((await absent.rest.get(path)).me.state).toBe("active");
  });
});
