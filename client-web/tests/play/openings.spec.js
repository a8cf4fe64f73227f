// Taraguchi-10 and Soosyrv-8 on this device. openings-online.spec.js plays them online.
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import {
  expectMarked,
  followTheSentences,
  MIRRORED,
  startTwoPlayers,
  TEN,
} from "../support/openings.js";
import { kindsOnServer, resign } from "../support/progress.js";
import { download, joined, openFile } from "../support/study.js";

const square = ({ page }) => page.locator(".square");
const seat = ({ page }, name) => page.getByRole("group", { name, exact: true });

/** Two players, of whom Black's must now propose `count` stones. */
async function soosyrvAtProposal(visit, count, options) {
  const visitor = await visit("two-players", options);
  await startTwoPlayers(visitor, "Soosyrv-8");
  await visitor.place("h8 h9 h7");
  await visitor.press("Keep White");
  await visitor.place("h6");
  await visitor.press(`${count} fifth stones`);
  await visitor.press("Keep Black");
  return visitor;
}

test("the openings are offered with Renju alone", async ({ visit }) => {
  const visitor = await visit();
  const offered = visitor.page.getByRole("radiogroup", { name: "Opening" }).locator("label");
  await visitor.page.getByText("Rules: Freestyle").click();
  await expect(offered).toHaveText(["Free", "Swap2"]);

  await visitor.choose("Renju");
  await expect(offered).toHaveText(["Free", "Swap2", "Taraguchi-10", "Soosyrv-8"]);
  await visitor.choose("Soosyrv-8");
  await visitor.choose("Freestyle");
  await expect(visitor.page.getByRole("radio", { name: "Free", exact: true })).toBeChecked();
  await visitor.press(/^Easy \+10/);
  await expect(visitor.page.locator("h1")).toHaveText("Computer (Easy) · Freestyle");
});

test("Taraguchi-10 keeps five stones in their squares, with a swap after each", async ({
  visit,
}) => {
  const visitor = await visit("two-players");
  await startTwoPlayers(visitor, "Taraguchi-10");
  await expect(visitor.status).toContainText("Place the first stone at the centre.");
  await visitor.point("h9").click();
  await expect(visitor.notices).toContainText("inside the marked square");

  await visitor.place("h8");
  await expect(square(visitor)).toHaveCount(0);
  await visitor.press("Swap to Black");
  await expect(visitor.status).toContainText("Swapped: Player 1 is now White");
  await expect(visitor.status).toContainText("Place a white stone within the central 3×3.");
  await expect(visitor.page.getByRole("gridcell", { name: /allowed/ })).toHaveCount(8);

  for (const [index, at] of ["h9", "i9", "e5", "l12"].entries()) {
    await expect(square(visitor)).toHaveAttribute("data-reach", String(index + 1));
    await visitor.place(at);
    await visitor.press(/^Keep/);
  }
  await expect(visitor.status).toContainText("Place the sixth stone");
  await expect(visitor.button("Pass")).toBeDisabled();
  await visitor.place("a1");
  await expect(visitor.status).toHaveText("Black to play");
  await expect(visitor.button("Pass")).toBeEnabled();
  await expect(seat(visitor, "Black")).toContainText("Player 2");
  await expect(visitor.page.locator(".stepper")).toContainText("D4 Kagetsu");
});

test("Taraguchi-10's ten proposals can be begun, given up, sent and undone", async ({ visit }) => {
  const visitor = await visit("two-players", PHONE);
  await startTwoPlayers(visitor, "Taraguchi-10");
  await inspect(visitor.page, "phone-square");
  for (const at of MIRRORED.split(" ")) {
    await visitor.place(at);
    if (at !== "h6") await visitor.press(/^Keep/);
  }
  await inspect(visitor.page, "phone-swap-or-propose");
  await visitor.press("Propose 10");
  await visitor.place("g8");
  await visitor.press("Cancel");
  await expectMarked(visitor, "pending", "");

  await visitor.press("Propose 10");
  await visitor.place(TEN);
  await inspect(visitor.page, "phone-proposing");
  await visitor.press("Propose");
  await expectMarked(visitor, "proposed", TEN);
  await visitor.point("i8").click();
  await expect(visitor.notices).toContainText("Pick one of the proposed points");
  await visitor.place("a15");

  await visitor.press("Undo");
  await expectMarked(visitor, "proposed", TEN);
  await visitor.press("Undo");
  await expectMarked(visitor, "pending", TEN);
});

test("a proposal counts its points, rules out their likes and outlasts a reload", async ({
  visit,
}) => {
  const visitor = await soosyrvAtProposal(visit, 2);
  await visitor.place("g8");
  await expectMarked(visitor, "alike", "g7 i7 i8");
  await expect(visitor.point("i7")).toHaveAccessibleName("i7, ruled out, symmetric to g8");
  await visitor.point("i7").click();
  await expect(visitor.notices).toContainText("i7 is symmetric to g8");
  await visitor.point("h8").click();
  await expect(visitor.notices).toContainText("There is a stone on that point");

  await visitor.page.reload();
  await expect(visitor.main).toContainText("1 of 2 marked");
  await expect(visitor.button("Propose")).toBeDisabled();
  await visitor.place("g9");
  await visitor.point("a1").click();
  await expect(visitor.notices).toContainText("one too many");
  await visitor.point("g8").click();
  await visitor.place("i7");
  await visitor.press("Propose");
  await expectMarked(visitor, "proposed", "g9 i7");
  await expectMarked(visitor, "alike", "");
});

test("a keyboard proposes and picks, and a screen reader hears the points", async ({ visit }) => {
  const visitor = await soosyrvAtProposal(visit, 2);
  const { keyboard } = visitor.page;
  await expect(visitor.page.locator("[role=gridcell]:focus")).toHaveCount(1);
  await keyboard.type("g8 j10 ");
  await expect(visitor.point("j10")).toHaveAccessibleName("j10, marked");
  await visitor.button("Propose").press("Enter");

  await expect(visitor.page.locator(".panel > [aria-live].unseen")).toContainText(
    "Black proposed g8, j10.",
  );
  await expect(visitor.point("j10")).toBeFocused();
  await keyboard.type(" k11 ");
  expect(await visitor.moves()).toEqual([...MIRRORED.split(" "), "j10", "k11"]);
});

test("the proposals are in the history, the review and the record files", async ({ visit }) => {
  const visitor = await soosyrvAtProposal(visit, 3);
  await visitor.place("g8 g9 j10");
  await visitor.press("Propose");
  await visitor.place("g9 k11");
  await visitor.press("Resign");
  await visitor.answer("Resign");
  await expect(visitor.status).toContainText("White wins");

  const expectProposals = async () => {
    await visitor.page.keyboard.press("End");
    await expect(visitor.page.locator(".stepper")).toContainText("6 / 6 D8 Shogetsu");
    await expectMarked(visitor, "declined", "");
    await visitor.press("Previous move");
    await expectMarked(visitor, "declined", "g8 j10");
    await visitor.press("Previous move");
    await expectMarked(visitor, "proposed", "g8 g9 j10");
  };
  await visitor.follow("History");
  await visitor.follow(/Soosyrv-8/);
  await visitor.button("Review").waitFor();
  await expectProposals();
  await visitor.press("Review");
  await visitor.page.locator(".turning-points").waitFor();
  await expectProposals();
  await expect(visitor.main).toContainText("Black proposed g8, g9, j10.");

  await visitor.press("Share");
  const files = [await download(visitor, "SGF"), await download(visitor, "RIF")];
  expect(files[0]).toContain("OD[white,black,3,g8g9j10]");
  for (const file of files) {
    await visitor.go("records");
    await openFile(visitor, "game", file);
    await expect(visitor.main).toContainText("Renju · Soosyrv-8 · D8 Shogetsu");
    expect(await download(visitor, "SGF")).toContain("OD[white,black,3,g8g9j10]");
    await visitor.main.getByRole("link", { name: "Review" }).click();
    await visitor.page.locator(".turning-points").waitFor();
    await expectProposals();
  }
  await visitor.press("Analyse");
  await expect(visitor.page.locator(".stepper")).toContainText("4 / 6 D8 Shogetsu");
});

for (const opening of ["taraguchi10", "soosyrv8"]) {
  test(`a record of ${opening} without its decisions is reviewed to its end`, async ({ visit }) => {
    const moves = joined(`${MIRRORED} a15 k11 j10`);
    const visitor = await visit(`review#rule=renju&opening=${opening}&moves=${moves}`);
    await visitor.page.locator(".turning-points").waitFor();
    await expect(visitor.page.locator(".words .note")).toHaveCount(0);
  });
}

for (const [opening, opener, rival] of [
  ["Taraguchi-10", "You", /^Easy/],
  ["Taraguchi-10", "Opponent", /Butterfly/],
  ["Soosyrv-8", "You", /Butterfly/],
  ["Soosyrv-8", "Opponent", /^Normal/],
]) {
  test(`${opening} against ${rival.source}, opened by ${opener}, reaches another device`, async ({
    server,
    visit,
  }) => {
    const ana = await server.register("ana");
    const [visitor, other] = [await visit("icon.svg"), await visit("icon.svg")];
    for (const device of [visitor, other])
      await device.store("account", { name: ana.name, token: ana.token });
    await visitor.go("ladder");
    await visitor.page.getByText("Rules: Freestyle").click();
    for (const choice of ["Renju", opening, opener]) await visitor.choose(choice);
    await visitor.press(rival);

    await followTheSentences(visitor);
    await expect(visitor.status).toContainText("Your turn");
    const moves = await visitor.moves();
    expect(moves.length).toBeGreaterThanOrEqual(6);
    await resign(visitor);

    await expect.poll(() => kindsOnServer(ana)).toEqual(["game"]);
    await other.go("history");
    await other.follow(new RegExp(opening));
    await expect(other.status).toContainText("You lose");
    expect(await other.moves()).toEqual(moves);
  });
}

test("the help draws the squares, the symmetry and the 26 openings, offline too", async ({
  server,
  visit,
}) => {
  const visitor = await visit();
  await visitor.isReadyOffline();
  await server.stop();

  await visitor.go("help");
  await visitor.follow("Openings");
  await expect(visitor.card("Taraguchi-10").locator(".square")).toHaveCount(4);
  await expect(visitor.card("symmetric").locator(".mark-alike")).toHaveCount(3);
  await expect(visitor.card("13 direct").locator("figure")).toHaveCount(13);
  await expect(visitor.card("13 indirect").locator("figure").last()).toContainText("I13 Suisei");
});
