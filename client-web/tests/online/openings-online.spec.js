// Taraguchi-10 and Soosyrv-8 online. openings.spec.js plays them on the device.
import { PHONE } from "../support/chromium.js";
import { Finger } from "../support/finger.js";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { intercept } from "../support/line.js";
import { expectMarked, followTheSentences } from "../support/openings.js";

const CLOCK = { initial_s: 10_800, increment_s: 180 };

test.use({ flags: { "first-move-wait-s": 600 } });

async function inLobby(visit, opening) {
  const visitor = await visit("lobby");
  await visitor.choose("Renju");
  await visitor.choose(opening);
  return visitor;
}

test("two friends and a spectator are each told what Soosyrv-8 waits for", async ({ visit }) => {
  const [host, friend, spectator] = [
    await visit("lobby"),
    await visit("help"),
    await visit("help"),
  ];
  const link = await host.invite("Renju", "Soosyrv-8", "You");
  await friend.join(link);
  await spectator.page.goto(link);
  const expectSentences = async (actor, own, others) => {
    for (const visitor of [host, friend, spectator]) {
      await expect(visitor.status).toContainText(visitor === actor ? own : others);
    }
  };

  await host.place("h8");
  await expectSentences(host, "Place a white stone within the central 3×3.", "Waiting for a white");
  await host.place("h9 h7");
  await expectSentences(friend, "Keep White, or swap colours.", "White may swap colours.");
  await friend.press("Swap to Black");
  await expect(host.status).toContainText("Swapped: you are now White");
  await expect(friend.status).toContainText("Swapped: you are now Black");
  await expect(spectator.status).toContainText(/Swapped: Guest .* is now White/);

  await host.place("h6");
  await expectSentences(host, "Say how many", "White is deciding on the number");
  await expect(host.button("Take back")).toBeDisabled();
  await host.press("2 fifth stones");
  await expectSentences(friend, "Keep Black and propose 2", "or else must propose 2");
  await friend.press("Keep Black");
  await friend.place("g8 j10");
  await expectSentences(friend, "Mark 2 fifth stones", "Black is proposing 2 fifth stones.");
  await expectMarked(host, "pending", "");
  await friend.press("Propose");
  await expectSentences(host, "Pick one", "White is picking");
  for (const visitor of [host, friend, spectator])
    await expectMarked(visitor, "proposed", "g8 j10");

  await host.place("j10 k11");
  await expect(friend.status).toHaveText("Your turn");
  await expect(spectator.page.locator(".stepper")).toContainText("6 / 6 D8 Shogetsu");
});

test("on a phone, a double tap and a dropped connection decide once", async ({ server, visit }) => {
  const rival = await server.account("W".repeat(20), { protocol: 2 });
  const terms = { rule: "renju", opening: "soosyrv8", clock: CLOCK, color: "black" };
  const { game } = await rival.ok("create", terms);
  const visitor = await visit("help", PHONE);
  const { page } = visitor;
  const line = await intercept(visitor);
  await visitor.join(`${server.url}/game/${game}`);
  const finger = await Finger.on(page);
  const tapTwice = async (target) => {
    await finger.tap(target);
    await finger.tapAgainAfter(150);
  };
  const expectNoScrolling = async () =>
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);

  for (const [ply, at] of ["h8", "h9", "h7"].entries()) await rival.ok("move", { game, ply, at });
  await visitor.button("Keep White").waitFor();
  await expectNoScrolling();
  await tapTwice(visitor.button("Keep White"));
  await expect(visitor.status).toContainText("anywhere");
  await tapTwice(visitor.point("h6"));
  await visitor.button("2 fifth stones").waitFor();
  await inspect(page, "phone-declare");
  await tapTwice(visitor.button("2 fifth stones"));
  await rival.next("state", { game, declared: 2 });
  await rival.ok("choose", { game, step: 2, choice: "white" });

  await expect(visitor.status).toContainText("Swapped: you are now Black");
  await tapTwice(visitor.point("g8"));
  await page.reload();
  await tapTwice(visitor.point("j10"));
  await inspect(page, "phone-swapped");
  await expectNoScrolling();

  line.losesAnswers = true;
  await tapTwice(visitor.button("Propose"));
  await rival.next("state", { game, phase: "pick" });
  await expect(visitor.status).toContainText("Sending");
  await line.cut();
  await rival.ok("move", { game, ply: 4, at: "g8" });
  line.isDown = false;

  await expectMarked(visitor, "declined", "j10");
  await expect(page.locator(".banner.error")).toHaveCount(0);
  const decisions = line.sent.filter((type) => ["choose", "declare", "propose"].includes(type));
  expect(decisions).toEqual(["choose", "declare", "propose", "propose"]);
});

test("two seeks for Taraguchi-10 meet, and play it", async ({ visit }) => {
  const players = [await inLobby(visit, "Taraguchi-10"), await inLobby(visit, "Taraguchi-10")];
  for (const player of players) await player.press(/^10\+/);
  const [first] = players;

  await Promise.all(players.map((player) => followTheSentences(player)));
  await expect(first.page.locator("h1")).toContainText("Renju · Taraguchi-10");
  await expect(first.stones).toHaveCount(6);
});

for (const opening of ["Taraguchi-10", "Soosyrv-8"]) {
  test(`a house bot takes a challenge to ${opening}, and plays it`, async ({ visit }) => {
    const visitor = await inLobby(visit, opening);
    await visitor.press("Challenge Bot Tupai");
    await visitor.dialog.getByRole("switch", { name: "Clock" }).uncheck();
    await visitor.answer("Send the challenge");

    await followTheSentences(visitor);
    await expect(visitor.page.locator("h1")).toContainText(opening);
    expect((await visitor.moves()).length).toBeGreaterThanOrEqual(6);
  });
}

test("a tournament is made with an opening, and its games have it", async ({ server, visit }) => {
  const { name, token } = await server.register("ana");
  const ben = await server.account("ben", { protocol: 2 });
  const ana = await visit("icon.svg");
  await ana.store("account", { name, token });
  await ana.go("tournaments/new");
  await ana.page.getByLabel("The tournament’s name").fill("Meijin");
  for (const choice of ["Renju", "Taraguchi-10", "By hand"]) await ana.choose(choice);
  await ana.press("Make the tournament");
  await ana.press("Join");
  await ben.rest.post(`${new URL(ana.page.url()).pathname}/players`, {});
  await expect(ana.main).toContainText("ben");
  await ana.press("Start round 1");

  await expect(ana.status).toContainText(/the first stone,? at the centre/);
  await expect(ana.page.locator("h1")).toContainText("Taraguchi-10");
});

test("a server that lacks the openings is neither offered nor asked for them", async ({
  server,
  visit,
}) => {
  const visitor = await visit("help", { isRouted: true });
  await visitor.store("settings", { onlineRule: "renju", onlineOpening: "soosyrv8" });
  await visitor.page.route("**/info?*", async (route) => {
    const info = await (await route.fetch()).json();
    await route.fulfill({ json: { ...info, house_bots: undefined } });
  });
  await visitor.go("lobby");

  const offered = visitor.page.getByRole("radiogroup", { name: "Opening" }).locator("label");
  await expect(offered).toHaveText(["Free", "Swap2"]);
  await visitor.press(/^3\+2/);
  await expect
    .poll(async () => (await server.rest().get("/lobby?protocol=2")).seeks)
    .toMatchObject([{ rule: "renju", opening: "free" }]);
});
