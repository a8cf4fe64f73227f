// What an online game tells its players: who is awaited, offers, chat, and clocks in an outage.
import { seat } from "../../../tests/end-to-end/support/table.js";
import { expect, test } from "../support/fixtures.js";
import { intercept } from "../support/line.js";

test.use({ flags: { "first-move-wait-s": 300 } });

/** Ana has Black in a browser and is to move, against Ben on a socket. */
async function atTable(server, visit, terms) {
  const [account, ben] = [await server.account("ana"), await server.account("ben")];
  const table = await seat(account, ben, terms);
  const ana = await visit("help");
  await ana.logIn("ana");

  const line = await intercept(ana);
  await ana.go(`game/${table.game}`);
  await expect(ana.status).toContainText("Your turn");
  await table.play("h8 i9");
  await expect(ana.stones).toHaveCount(2);
  return { ana, ben, line, game: table.game };
}

function setHidden({ page }, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

test("a link's game waits while its maker is sending the link", async ({ visit }) => {
  const [maker, friend] = [await visit("lobby"), await visit("help")];
  const link = await maker.invite("Black");
  await setHidden(maker, true);

  await friend.join(link);
  await expect(friend.status).toContainText(/waits for Guest.* to come back/);
  await setHidden(maker, false);
  await expect(friend.status).toContainText("Without a move");
});

test("an offer outlives its maker's move, and both hear how it ends", async ({ server, visit }) => {
  const { ana, ben, game } = await atTable(server, visit);
  const draw = { game, what: "draw" };
  await ana.press("Offer draw");
  await ana.press("Withdraw");
  await ben.next("state", (state) => state.closed_offer?.how === "withdrawn");

  await ana.press("Offer draw");
  await ana.place("a1");
  await expect(ana.status).toContainText(/ben to play.*waits for an answer/);
  await ben.ok("decline", draw);
  await expect(ana.status).toContainText("Your offer of a draw was declined");
  await ana.press("Offer draw");
  await expect(ana.notices).toContainText("after the next move");

  await ben.ok("offer", draw);
  await ben.ok("withdraw", draw);
  await expect(ana.status).toContainText("Your opponent withdrew");
});

test("chat outlasts a lost connection and a reload, each line once", async ({ server, visit }) => {
  const { ana, ben, line, game } = await atTable(server, visit);
  const lines = ana.page.getByRole("log").locator("p");
  const say = async (text) => {
    await ana.page.getByLabel("Say something").fill(text);
    await ana.press("Send");
  };

  line.losesAnswers = true;
  await say("unanswered");
  await ben.next("chat", { text: "unanswered" });
  await line.cut();
  await ben.ok("chat", { game, text: "missed" });
  line.isDown = false;
  await expect(lines).toHaveText(["ana unanswered", "ben missed"]);

  await line.cut();
  await say("unsent");
  await expect(lines.last()).toHaveText("unsent Sending…");
  await ana.page.reload();
  line.isDown = false;
  await expect(lines).toHaveText(["ana unanswered", "ben missed", "ana unsent"]);
});

test("a clock does not run down to 0:00 without the server", async ({ server, visit }) => {
  const clock = { initial_s: 300, increment_s: 0 };
  const { ana, line } = await atTable(server, visit, { clock });
  const running = ana.page.locator(".to-act .clock");
  const leap = (ms) =>
    ana.page.evaluate((by) => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + by;
    }, ms);

  await leap(400_000);
  await expect(running).toHaveText("–:––");

  await line.cut();
  line.isDown = false;
  await expect(running).toHaveText(/^[1-5]:\d\d$/);
  await line.cut();
  await expect(running).toHaveClass(/held/);
  const held = await running.textContent();

  await leap(400_000);
  await ana.press("Mute");
  await expect(ana.button("Unmute")).toBeVisible();
  await expect(running).toHaveText(held);
});
