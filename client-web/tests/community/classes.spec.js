// A teacher's class: its roster and cards, a lesson, and the end of the year.
import { readFile } from "node:fs/promises";

import { startServer } from "../../../tests/end-to-end/support/server.js";
import { seat } from "../../../tests/end-to-end/support/table.js";
import { PHONE } from "../support/chromium.js";
import { makeClass, openRoster, readCards, scan } from "../support/classes.js";
import { Finger } from "../support/finger.js";
import { expect, test } from "../support/fixtures.js";
import { appoint, becomeHost } from "../support/hosts.js";
import { inspect } from "../support/inspect.js";
import { finishLesson } from "../support/progress.js";

const GIVEN = ["Siti Nur'ain binti", "Arun a/l", "陈美玲", "Zoë", "Hakim bin", "=Adam"];
const FAMILY = ["Abdullah", "Muthu", "Tan", "Ismail", "Rahman"];
const NAMES = GIVEN.flatMap((given) => FAMILY.map((family) => `${given} ${family}`));

const pathOf = (server, link) => link.slice(server.url.length + 1);

/** Everything that the page has left on the device, or in its address bar and title. */
async function traces({ page }) {
  const stored = await page.context().storageState({ indexedDB: true });
  const session = await page.evaluate(() => JSON.stringify([sessionStorage, history.state]));
  return [JSON.stringify(stored), session, decodeURI(page.url()), await page.title()].join();
}

/** A whole class logs in from one address, which the server's usual rate limits must allow. */
const testWithLimits = test.extend({
  server: async ({ flags }, use) => {
    const server = await startServer(null, flags);
    await use(server);
    await server.close();
  },
});

testWithLimits(
  "a new server goes from the first host's link to a class of 30 playing",
  async ({ server, visit }) => {
    const [host, teacher] = [await visit(), await visit()];
    await becomeHost(host, server, "ana");
    await teacher.register("cikgu");
    await host.go("admin/accounts/cikgu");
    await host.press("Change the role: cikgu");
    await host.dialog.getByLabel("Role").selectOption("teacher");
    await host.answer("Change the role");
    await expect(teacher.notices).toContainText("Teacher");
    await teacher.press("OK");

    await teacher.follow("Clubs");
    await makeClass(teacher, "4 Amanah");
    await teacher.follow("Add pupils");
    const rows = NAMES.map((name, index) => `${index + 1}\t${name}\t4A`);
    const roster = ["\ufeffSenarai Murid", "", "Bil\tNAMA\tKelas", ...rows].join("\r\n");
    await openRoster(teacher, Buffer.from(roster, "utf16le"));
    await expect(teacher.page.locator(".roster li")).toHaveText(NAMES);
    await teacher.press("Make 30 accounts");
    const cards = await readCards(teacher, 30);
    expect(cards.map(({ realName }) => realName)).toEqual(NAMES);
    await inspect(teacher.page, "desktop-cards");

    await teacher.page.emulateMedia({ media: "print" });
    await expect(teacher.page.locator("header, nav, button").filter({ visible: true })).toHaveCount(
      0,
    );
    const link = await scan(teacher, cards[0].name);
    const folder = process.env.SEBARIS_SCREENSHOTS;
    const pdf = await teacher.page.pdf({ format: "A4", path: folder && `${folder}/cards.pdf` });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
    await teacher.page.emulateMedia({ media: "screen" });

    const siti = await visit(pathOf(server, link), PHONE);
    await expect(siti.page.locator("header")).toContainText(cards[0].name);
    await finishLesson(siti, "better_end");
    const second = await visit("login");
    await second.submitLogin("Log in", cards[1].name, cards[1].password);
    await expect(second.page.locator("header")).toContainText(cards[1].name);

    await siti.press("Menu");
    await siti.follow("My class");
    await siti.follow("4 Amanah");
    await expect(siti.card("Members").getByRole("listitem")).toHaveCount(31);
    await expect(siti.main).not.toContainText("Abdullah");
    await siti.press(`Challenge ${cards[1].name}`);
    await siti.dialog.getByRole("switch", { name: "Clock" }).uncheck();
    await siti.choose("White");
    await siti.answer("Send the challenge");
    await second.press("Accept");
    await second.place("h8");
    await siti.place("i9");

    const others = await Promise.all(
      cards.slice(2).map(async ({ name, password }) => {
        const { token } = await server.rest().post("/sessions", { name, password });
        return server.player(token);
      }),
    );
    const tables = [];
    while (others.length > 0) tables.push(await seat(others.shift(), others.shift()));
    await Promise.all(tables.map((table) => table.play("d8 d9 e8 e9")));

    await teacher.follow("Live");
    const boards = teacher.page.locator(".live-boards li");
    await expect(boards).toHaveCount(15);
    await expect(boards.locator(".stone")).toHaveCount(2 + 14 * 4);
    for (const name of NAMES) await expect(boards.getByText(name)).toBeVisible();
    await expect(boards.last()).toBeInViewport({ ratio: 1 });
    await inspect(teacher.page, "desktop-live-boards");
    await tables[0].play("f8 f9 g8 g9 h8");
    await expect(boards).toHaveCount(14);
    await boards.filter({ hasText: NAMES[0] }).click();
    await expect(teacher.stones).toHaveCount(2);
    await teacher.page.goBack();

    await teacher.follow("Progress");
    const cellsOf = (name) => teacher.page.getByRole("row", { name }).getByRole("cell");
    await expect(cellsOf(NAMES[0]).first()).toHaveText("1/5");
    await expect(cellsOf(NAMES[2]).nth(5)).toHaveText("1–0–0");
    await inspect(teacher.page, "desktop-progress");
    const downloading = teacher.page.waitForEvent("download");
    await teacher.press("Download as CSV");
    const csv = await readFile(await (await downloading).path(), "utf8");
    expect(csv).toMatch(/^\ufeff.*陈美玲 Tan.*'=Adam Rahman/s);

    const left = (await traces(teacher)) + server.log;
    for (const secret of [...FAMILY.slice(0, 2), cards[0].password, link.split("#")[1]]) {
      expect(left).not.toContain(secret);
    }
  },
);

/** A teacher on a phone, at the page that adds pupils to their new class. */
async function teacherOnPhone(server, visit) {
  const { rest } = await appoint(server, "cikgu", "teacher");
  const teacher = await visit("clubs", { ...PHONE, isRouted: true });
  await teacher.logIn("cikgu");
  await teacher.press("OK");
  const id = await makeClass(teacher, "4 Amanah");
  await teacher.follow("Add pupils");
  return { teacher, rest, id };
}

test("an unclear roster is explained, and no mishap loses a password", async ({
  server,
  visit,
}) => {
  const { teacher, rest, id } = await teacherOnPhone(server, visit);
  const { page, main } = teacher;

  await openRoster(teacher, Buffer.from("Nama;Kelas\nSiti;4A\n;4A\n"));
  await expect(main.getByRole("alert")).toHaveText("Line 3: The row has no name. Nobody was made.");
  await openRoster(teacher, Buffer.alloc(2 ** 20 + 1, "a"));
  await expect(main.getByRole("alert")).toContainText("over 1 MB");
  await openRoster(teacher, Buffer.from("Nama\nZoë Tan\nRené Ismail\n", "latin1"));
  await expect(main.getByRole("alert")).toContainText("Line 2: The file does not say");
  await inspect(page, "phone-roster-encoding");
  await page.getByLabel("Text encoding").selectOption("windows-1252");
  await expect(page.locator(".roster li")).toHaveText(["Zoë Tan", "René Ismail"]);

  // The server makes the accounts, and its answer is lost.
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await page.route(/\/pupils\?/, loseAnswer, { times: 1 });
  await teacher.press("Make 2 accounts");
  await expect(main.getByRole("alert")).toContainText("press the button again");
  const finger = await Finger.on(page);
  await finger.tap(teacher.button("Make 2 accounts"));
  await finger.tapAgainAfter(100);
  const cards = await readCards(teacher, 2);
  await inspect(page, "phone-cards");

  await page.goBack();
  await teacher.follow("Add pupils");
  await page.getByLabel("Pupils’ names").fill("Zoë Tan\n\nArun a/l Muthu");
  await teacher.press("Check the list");
  await expect(page.locator(".roster li")).toHaveText(["Zoë Tan In the class", "Arun a/l Muthu"]);
  await inspect(page, "phone-roster");
  await teacher.press("Make 1 account");
  expect((await readCards(teacher, 3)).slice(0, 2)).toEqual(cards);
  for (const { name, password } of cards) await server.rest().post("/sessions", { name, password });
  expect((await rest.get(`/clubs/${id}`)).members).toBe(4);

  // A reload asks first, and after it new passwords are one step away.
  const asking = page.waitForEvent("dialog").then((it) => it.accept().then(() => it.type()));
  await page.reload();
  expect(await asking).toBe("beforeunload");
  await teacher.press("New passwords and QR codes for all");
  await teacher.answer("New passwords and QR codes for all");
  const [{ name, password }] = await readCards(teacher, 3);
  await server.rest().post("/sessions", { name, password });

  await teacher.logOut();
  await teacher.logIn("cikgu");
  await expect(teacher.button("Log in")).toBeHidden();
  await teacher.press("Menu");
  await teacher.follow("Clubs");
  await expect(main).toContainText("3 pupils");
  await expect(main).not.toContainText("waiting to be printed");
});

test("a teacher looks after each pupil, hands one class over and ends another", async ({
  server,
  visit,
}) => {
  const { teacher, rest, id } = await teacherOnPhone(server, visit);
  const { page, main } = teacher;
  const { id: otherId } = await rest.post("/clubs", { name: "5 Bestari", class: true });
  const { pupils } = await rest.post(`/clubs/${id}/pupils`, "Siti\nArun\nHakim\nAdam");
  const [siti, , hakim, adam] = pupils;
  const tiles = page.locator(".pupils li");
  const choose = async (pupil, step) => {
    await teacher.press(new RegExp(`^${pupil}`));
    await teacher.answer(step);
  };
  const logIn = ({ name, password }) =>
    server.rest().request("POST", "/sessions", { name, password });

  await teacher.follow(/^Pupils/);
  await choose("Siti", "New password");
  await teacher.answer("Make it");
  const [card] = await readCards(teacher, 1);
  const cardLink = await scan(teacher, siti.name);
  expect([(await logIn(siti)).status, (await logIn(card)).status]).toEqual([401, 201]);
  await teacher.press("Done");
  await teacher.answer("Clear the cards");
  await inspect(page, "phone-pupils");

  await teacher.press(/^Siti/);
  await inspect(page, "phone-pupil");
  await teacher.answer("Revoke the card");
  await teacher.answer("Revoke the card");
  await expect(tiles.first()).toContainText("No card");
  const pupil = await visit(pathOf(server, cardLink));
  await expect(pupil.main.getByRole("alert")).toBeVisible();

  await choose("Siti", "Reset link");
  await teacher.answer("Make the link");
  await pupil.page.goto(await scan(teacher, siti.name));
  await pupil.page.getByLabel("New password").fill("my own words");
  await pupil.press("Set the password");
  await expect(pupil.page.locator("header")).toContainText(siti.name);
  await teacher.answer("Close");

  await choose("Siti", "Rename");
  await page.getByLabel("Real name").fill("Siti binti Abdullah");
  await page.getByLabel("Login name").fill("bintang7");
  await teacher.answer("Rename");
  await expect(tiles.first()).toContainText(/Siti binti Abdullah.*bintang7/);
  await choose("Arun", "Move to another class");
  await teacher.answer("Move");
  await choose("Hakim", "Release the account");
  await teacher.answer("Release the account");
  await choose("Adam", "Delete the account");
  await teacher.answer("Delete the account");
  await expect(tiles).toHaveCount(1);
  await server.rest().get(`/players/${hakim.name}`);
  expect((await logIn(adam)).status).toBe(401);
  await teacher.follow("Progress");
  await expect(main).toContainText("0/5");
  await inspect(page, "phone-progress");

  await teacher.follow("Settings");
  await page.getByRole("switch", { name: "Pupils may chat" }).uncheck();
  await pupil.go(`clubs/${id}`);
  await expect(pupil.main).toContainText("Your teacher has turned chat off");
  await inspect(page, "phone-class-settings");

  const next = await server.register("ustaz");
  const handOver = async () => {
    await teacher.press("Hand over");
    await teacher.answer("Hand over");
  };
  await page.getByLabel("who takes over").fill("ustaz");
  await handOver();
  await expect(main).toContainText("not a teacher’s");
  await server.admin("role", "ustaz", "teacher");
  await handOver();
  await expect(main.getByRole("listitem")).toHaveText([/5 Bestari.*1 pupil/]);
  expect((await next.rest.get(`/clubs/${id}`)).owners).toEqual(["ustaz"]);

  await teacher.go(`clubs/${otherId}?view=settings`);
  await teacher.choose("Deleted");
  await teacher.press("End the class");
  await teacher.answer("End the class");
  await expect(main).toContainText("You are in no club yet");
  expect((await logIn(pupils[1])).status).toBe(401);
});
