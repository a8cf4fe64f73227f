import { BLACK_WINS, seat } from "../../../tests/end-to-end/support/table.js";
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { alternate } from "../support/visitor.js";

test.use({ flags: { "claim-wait-s": 1 } });

async function twoGuests(visit, ...choices) {
  const host = await visit("lobby");
  const friend = await visit("help");
  await friend.join(await host.invite(...choices));
  return [host, friend];
}

test("two browsers play through an invitation and a restart", async ({ server, visit }) => {
  const [black, white] = await twoGuests(visit, "Black");
  await expect(black.page).toHaveTitle(/^Your turn/);
  await expect(white.page).not.toHaveTitle(/Your turn/);
  await alternate(black, white, "d8 d9 e8 e9");
  await expect(black.stones).toHaveCount(4);

  await server.kill();
  await expect(black.notices).toContainText("Connection lost");
  await black.place("f8");
  await expect(black.status).toContainText("Sending your move");
  await server.start({ samePort: true });

  await alternate(white, black, "f9 g8 g9 h8");
  await expect(black.notices).toBeEmpty();
  await expect(black.status).toContainText("You win");
  await expect(white.status).toContainText("You lose");

  await white.press("Rematch");
  await black.press("Accept");
  await expect(white.status).toContainText("Your turn");
  await expect(black.stones).toHaveCount(0);

  await black.page.goBack();
  await black.press("Back to the start");
  await black.press("Next move");
  await expect(black.stones).toHaveCount(1);
});

test("Swap2, a takeback, chat and a draw", async ({ visit }) => {
  const [opener, other] = await twoGuests(visit, "Swap2", "You");
  await opener.place("h8 i9 j10");
  await other.press("Add two");
  await other.place("a1 b3");
  await opener.press("Play White");
  await alternate(opener, other, "c5 d7");

  await other.press("Take back");
  await opener.press("Accept");
  await expect(other.stones).toHaveCount(6);

  const markup = '<img src=x onerror="alert(1)"> & <b>hi</b>';
  await opener.page.getByLabel("Say something").fill(markup);
  await opener.press("Send");
  await expect(other.page.getByRole("log")).toContainText(markup);
  await other.press("Mute");
  await expect(other.page.getByRole("log")).toBeEmpty();

  await opener.press("Offer draw");
  await other.press("Accept");
  await expect(opener.status).toContainText("Both players agreed");
});

test("quick pairing gives a rated game that others can watch", async ({ server, visit }) => {
  const ben = await server.account("ben");
  const ana = await visit("lobby");
  const spectator = await visit("lobby", PHONE);
  await ana.register("ana");
  await ana.page.getByRole("switch", { name: "Rated" }).check();
  await ana.press(/No clock/);
  await expect(spectator.main).toContainText("No clock · Freestyle · Rated");

  await ben.ok("seek", { rated: true });
  const { game, black } = await ben.next("state", { status: "playing" });
  await spectator.follow(/Watch/);
  for (const [ply, at] of ["h8", "i9"].entries()) {
    await expect(spectator.stones).toHaveCount(ply);
    if ((ply === 0) === (black === "ana")) await ana.place(at);
    else await ben.ok("move", { game, ply, at });
  }

  await ana.press("Resign");
  await ana.answer("Resign");
  await expect(spectator.status).toContainText("resigned");
  await expect(ana.main).toContainText(/1500\? −\d+/);
  await ana.follow("ben");
  await expect(ana.main).toContainText("Freestyle · 1 game");
});

test("a seek outlasts a restart, and ends with its page", async ({ server, visit }) => {
  const visitor = await visit("lobby");
  const seeks = async () => (await server.rest().get("/lobby")).seeks.length;
  await visitor.press(/^3\+2/);
  await expect.poll(seeks).toBe(1);

  await server.restart({ samePort: true });
  await expect.poll(seeks).toBe(1);
  await visitor.follow("Help");
  await expect.poll(seeks).toBe(0);
});

test("a seek ends when its owner goes to a game with no clock", async ({ server, visit }) => {
  const ben = await server.account("ben");
  const ana = await visit("lobby");
  const seeks = async () => (await server.rest().get("/lobby")).seeks.length;
  await ana.register("ana");
  await ana.press(/^3\+2/);
  await expect.poll(seeks).toBe(1);

  await ben.ok("challenge", { name: "ana" });
  await ana.press("Accept");

  await ben.next("started");
  await expect.poll(seeks).toBe(0);
});

test("a challenge, its clocks, and a claim when the opponent leaves", async ({ server, visit }) => {
  const ben = await server.account("ben");
  const ana = await visit();
  await ana.register("ana");
  const clock = { initial_s: 1800, increment_s: 0 };
  const { game } = await ben.ok("challenge", { name: "ana", color: "white", clock });

  await ana.press("Accept");
  await expect(ana.page.locator(".clock")).toHaveText(["30:00", "30:00"]);
  await ana.place("h8");
  await ben.next("moved", { game });
  await ben.ok("move", { game, ply: 1, at: "i9" });
  await expect(ana.page.locator(".clock")).toHaveText([/^2\d:\d\d$/, "30:00"]);

  ben.drop();
  await ana.press("Claim the win");
  await expect(ana.status).toContainText("White left the game");
});

test("a challenge names its refusals, and its maker hears a no", async ({ server, visit }) => {
  const ben = await server.account("ben");
  const visitor = await visit("lobby");
  const send = async (name, minutes) => {
    await visitor.page.getByLabel("The name of the player").fill(name);
    await visitor.page.getByLabel("Minutes each").fill(minutes);
    await visitor.answer("Send the challenge");
  };

  await visitor.press("Challenge");
  await send("nobody", "5");
  await expect(visitor.dialog).toContainText("Nobody has that name");
  await send("ben", "900");
  await expect(visitor.dialog).toContainText("A clock has");
  await send("BEN", "0,5");

  const { game, clock } = await ben.next("challenge");
  expect(clock.initial_s).toBe(30);
  await ben.ok("decline", { game, what: "challenge" });
  await expect(visitor.main).toContainText("This invitation has ended");
});

test("any game can be replayed from its URL", async ({ server, visit }) => {
  const table = await seat(await server.guest(), await server.guest());
  await table.play(BLACK_WINS);

  const visitor = await visit(`game/${table.game}`);
  await expect(visitor.status).toContainText("Black wins");
  await visitor.press(/e9/);
  expect(await visitor.moves()).toEqual(["d8", "d9", "e8", "e9"]);

  await visitor.go("game/unknown");
  await expect(visitor.main).toContainText("Game not found");
});
