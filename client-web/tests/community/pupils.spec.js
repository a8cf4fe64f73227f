// A pupil's card on a device that the class shares, and the app as a pupil sees it.
import { seat } from "../../../tests/end-to-end/support/table.js";
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { appoint } from "../support/hosts.js";
import { inspect } from "../support/inspect.js";
import { alternate } from "../support/visitor.js";

test.use({ flags: { "first-move-wait-s": 600 } });

/** A class of two, and the path of each pupil's card. */
async function makeClass(server) {
  const teacher = await appoint(server, "tini", "teacher");
  const { id } = await teacher.rest.post("/clubs", { name: "4 Melur", class: true });
  const club = `/clubs/${id}`;
  await teacher.rest.post(`${club}/pupils`, "Name\nAina\nBadrul\n");

  const { cards } = await teacher.rest.post(`${club}/cards`, {});
  return {
    teacher,
    club,
    pupils: cards.map(({ name, secret }) => ({ name, card: `card#${secret}` })),
  };
}

test("a card logs in at once, but asks before it replaces another's login", async ({
  server,
  visit,
}) => {
  const { teacher, club, pupils } = await makeClass(server);
  const [first, second] = pupils;
  const visitor = await visit(first.card, PHONE);
  const { page, main } = visitor;
  const header = page.locator("header");
  const stored = () => page.evaluate(() => JSON.parse(localStorage["sebaris:/account"]).value);
  await expect(header).toContainText(first.name);

  await visitor.go(first.card);
  await expect(page).toHaveURL(`${server.url}/`);
  const firstLogin = server.rest((await stored()).token);

  await visitor.go(second.card);
  await visitor.press(`Stay as ${first.name}`);
  await expect(page).toHaveURL(`${server.url}/`);
  expect((await firstLogin.get("/me")).name).toBe(first.name);

  const tab = await visitor.newTab(second.card);
  await expect(tab.page).toHaveURL(/\/card$/);
  await tab.page.reload();
  await expect(tab.main).toContainText(`${first.name} is logged in on this device`);
  await inspect(tab.page, "phone-card");
  await tab.press(`Log in as ${second.name}`);
  await expect(header).toContainText(second.name);
  await expect.poll(async () => (await firstLogin.request("GET", "/me")).status).toBe(401);
  expect((await server.rest((await stored()).token).get("/me")).name).toBe(second.name);

  await test.step("a tab that hears late of the change does not undo it", async () => {
    const earlier = await stored();
    await visitor.go("icon.svg");
    await tab.go(first.card);
    await tab.press(`Log in as ${first.name}`);
    await tab.page.waitForURL(`${server.url}/`);

    await expect.poll(async () => (await stored()).name).toBe(first.name);
    await visitor.store("account", { ...earlier, token: null });
    await expect.poll(async () => (await stored()).name).toBe(first.name);
  });

  await teacher.rest.post(`${club}/cards`, { names: [first.name] });
  await visitor.go(first.card);
  await expect(main).toContainText("This card no longer works");
});

test("a pupil sees their own games, and is told what a pupil cannot do", async ({
  server,
  visit,
}) => {
  const { teacher, club, pupils } = await makeClass(server);
  const [first, second] = await Promise.all(pupils.map(({ card }) => visit(card)));
  await expect(second.page.locator("header")).toContainText(pupils[1].name);
  await expect(first.page.locator("header")).toContainText(pupils[0].name);

  await first.go("account");
  await expect(first.main).toContainText("Your teacher looks after this account");
  await expect(first.main.getByRole("heading", { level: 2 })).toHaveText([
    "Password",
    "Blocked players",
    "Your data",
  ]);
  await expect(first.button("Delete account")).toHaveCount(0);

  await server.account("olga");
  await first.go("player/olga");
  await first.press("Challenge");
  await first.answer("Send the challenge");
  await expect(first.dialog).toContainText("only within their class");

  await teacher.rest.put(club, { chat: false });
  await first.go("lobby");
  await second.join(await first.invite("Black"));
  await expect(first.main).toContainText("The teacher has turned chat off");
  await alternate(first, second, "d8 d9 e8 e9 f8 f9 g8 g9 h8");
  await expect(first.status).toContainText("You win");

  await first.page.locator(".who").click();
  await expect(first.card("Online games")).toContainText("Won");
  await first.press("Log out");
  await first.go(`player/${pupils[0].name}`);
  await expect(first.main).toContainText("Nobody has that name");
});

test("a spectator who leaves the class is told that its game is closed", async ({
  server,
  visit,
}) => {
  const { teacher, club, pupils } = await makeClass(server);
  const made = await teacher.rest.post(`${club}/pupils`, "Chong\nDevi");
  const players = made.pupils.map(async ({ name, password }) => {
    const { token } = await server.rest().post("/sessions", { name, password });
    return server.player(token);
  });
  const table = await seat(...(await Promise.all(players)));
  await table.play("h8 i9");

  const { page, main, stones } = await visit(pupils[0].card, PHONE);
  await expect(page.locator("header")).toContainText(pupils[0].name);
  await page.clock.install();
  await page.goto(`./game/${table.game}`);
  await expect(stones).toHaveCount(2);

  const { id } = await teacher.rest.post("/clubs", { name: "5 Mawar", class: true });
  await teacher.rest.post(`${club}/pupils/${pupils[0].name}/move`, { to: id });
  await page.clock.fastForward(10_000);
  await expect(main).toContainText("You can no longer watch this game");
});

test("a host gives a class that has lost its teacher to another, or ends it", async ({
  server,
  visit,
}) => {
  const { pupils } = await makeClass(server);
  await Promise.all([appoint(server, "hana", "host"), appoint(server, "umi", "teacher")]);
  await server.admin("role", "tini", "player");
  const visitor = await visit("admin/clubs", PHONE);
  const { page, main, dialog } = visitor;
  await visitor.submitLogin("Log in", "hana");
  await expect(main).toContainText("No owner");
  await inspect(page, "phone-admin-clubs");

  await visitor.press("Hand over: 4 Melur");
  await dialog.getByLabel("The new owner’s name").fill("umi");
  await visitor.answer("Hand over");
  await expect(main).toContainText("3 members · umi");

  await visitor.press("Delete: 4 Melur");
  await visitor.answer("Delete");
  await expect(main).toContainText("There are no clubs or classes");
  expect((await server.rest().get(`/players/${pupils[0].name}`)).name).toBe(pupils[0].name);
});
