import { BLACK_WINS, seat } from "../../../tests/end-to-end/support/table.js";
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { inspect } from "../support/inspect.js";
import { en } from "../support/phrases.js";
import { chooseFiles, searchAt, searchTab } from "../support/search.js";

/** Two games reach h8 h9 j10 by different roads, and a third mirrors them. */
const CLUB = [
  "(;GM[4]PB[<b>Ana</b>]PW[Ben]EV[Cup]RO[2]DT[2019]RE[B+];B[hh];W[hg];B[jf];W[gi];B[aa])",
  "(;GM[4]PB[Cora]PW[Dan]DT[2021]RE[W+];B[jf];W[hg];B[hh];W[gi])",
  "(;GM[4]RU[renju]RE[0];B[hh];W[hi];B[jj];W[ih])",
  "(;GM[4];B[hh];W[hh])",
].join("\n");

function partsOf({ page }) {
  return {
    findings: page.locator(".findings[aria-busy=false]"),
    games: page.locator(".found-games strong"),
    marks: page.locator(".mark-played"),
  };
}

test("a collection is kept, and searched in any orientation and order", async ({ visit }) => {
  const visitor = await visit("", PHONE);
  const { page, dialog } = visitor;
  const { findings, games, marks } = partsOf(visitor);
  await visitor.isReadyOffline();
  await searchAt(visitor, "");
  await visitor.press("Import games");

  await chooseFiles(visitor, { "club.sgf": CLUB, "photo.zip": "PK\x03\x04" });
  await expect(dialog).toContainText("3 games were imported. There were 2 errors.");
  await expect(dialog).toContainText(/club.sgf: Game 4, line 4: .* already has a stone/);
  await expect(dialog).toContainText("photo.zip: The file is compressed");
  await inspect(page, "collections");
  await chooseFiles(visitor, { "copy.sgf": CLUB });
  await expect(dialog).toContainText(en["error.collection_repeated"]);

  await page.context().setOffline(true);
  await searchAt(visitor, "moves=h8g8f10");
  await expect(findings).toContainText("2 games reached this position.");
  await expect(games).toHaveText(["Cora – Dan", "<b>Ana</b> – Ben"]);
  await expect(findings).toContainText("Black wins · 5 moves · Cup · round 2 · 2019");
  await expect(marks).toHaveText(["2"]);
  await expect(visitor.point("i7")).toHaveAccessibleName(/2 games: Black won 1, White won 1, 0/);

  await page.getByRole("switch", { name: "Include other rules 1 more game" }).check();
  await expect(marks).toHaveText(["2", "1"]);
  await inspect(page, "search");
  await visitor.press(/^h9 1 game/);
  await expect(games).toHaveText(["club.sgf"]);

  await searchAt(visitor, "moves=h8g8f10");
  await visitor.follow("Cora – Dan");
  await expect.poll(() => visitor.moves()).toEqual(["f10", "g8", "h8"]);
  await page.keyboard.press("End");
  await expect.poll(() => visitor.moves()).toEqual(["f10", "g8", "h8", "i7"]);

  await searchTab(page).click();
  await visitor.choose("This server");
  await expect(findings).toContainText(en["error.explorer_offline"]);
  await expect(marks).toHaveCount(0);
});

test("collections are read again, turned off and removed, and every tab follows", async ({
  visit,
}) => {
  const visitor = await visit();
  await searchAt(visitor, "moves=h8");
  const other = await visitor.newTab();
  await searchAt(other, "moves=h8");
  const { findings, games } = partsOf(other);
  await visitor.press("Import games");

  const named = "(;GM[4]PB[José];B[hh])";
  await chooseFiles(visitor, { "old.sgf": Buffer.from(named, "latin1"), "new.sgf": named });
  const both = ["José – White", "José – White"];
  await visitor.dialog.getByLabel("Text encoding").selectOption("windows-1252");
  await expect(games).toHaveText(both);

  await chooseFiles(visitor, { "many.txt": "h8i9\n".repeat(24), "one.txt": "h8h9" });
  await expect(findings).toContainText("27 games");
  await other.press("Show more");
  await expect(games).toHaveText([...Array(24).fill("many.txt"), "one.txt", ...both]);

  await visitor.dialog.getByRole("switch", { name: "old.sgf" }).uncheck();
  await expect(findings).toContainText("25 games");
  await visitor.press("Remove many.txt and 1 more file");
  await visitor.answer("Remove");
  await expect(other.main).toContainText(en["search.noneChosen"]);
  await other.press(en["search.manage"]);
  await expect(other.dialog.locator(".collections li")).toHaveText([/old.sgf/]);
});

test("a cancelled import keeps nothing, and the board works meanwhile", async ({ visit }) => {
  const visitor = await visit("", { isRouted: true });
  const { page, dialog } = visitor;
  await searchAt(visitor, "");
  await visitor.press("Import games");

  // The import's worker waits for its module.
  await page.context().route(/records-.*wasm/, () => null);
  await chooseFiles(visitor, { "club.sgf": CLUB });
  await expect(dialog).toContainText("Reading club.sgf");
  await visitor.answer("Close");
  await visitor.place("h8");
  await visitor.press("Cancel");
  await expect(visitor.main).not.toContainText("Reading club.sgf");

  await page.context().unrouteAll();
  await visitor.press("Import games");
  await chooseFiles(visitor, { "other.txt": "h8i9" });
  await expect(dialog.locator(".collections li")).toHaveText([/other.txt/]);
});

test("own and public games are found, but not from an unfinished game", async ({
  server,
  visit,
}) => {
  const [ana, ben, cy] = await Promise.all(["ana", "ben", "cyd"].map((it) => server.account(it)));
  for (const black of [ana, cy]) await (await seat(black, ben)).play(BLACK_WINS);

  const visitor = await visit();
  const { findings, games, marks } = partsOf(visitor);
  await visitor.logIn("ana");
  await visitor.go("two-players");
  await visitor.place("d8 d7 a1");
  await visitor.press("Resign");
  await visitor.answer("Resign");

  await searchAt(visitor, "moves=h4g4");
  await visitor.choose("My games");
  await expect(games).toHaveText(["Two players", "ana – ben"]);

  await visitor.choose("This server");
  await expect(games).toHaveText(["cyd – ben", "ana – ben"]);
  await expect(visitor.point("h5")).toHaveAccessibleName(/2 games: Black won 2/);
  await visitor.press("Add the moves of ana – ben to the tree");
  await expect.poll(() => visitor.moves()).toEqual(["h4", "g4", "h5"]);
  await expect(marks).toHaveAttribute("data-at", "g5");

  const player = await visitor.newTab();
  await player.press(/^Easy/);
  await player.place("a1 a15 o1");
  await expect(player.stones).toHaveCount(6);
  await searchAt(visitor, `moves=${(await player.moves()).join("")}`);
  await expect(visitor.main).toContainText(en["fair.title"]);
  await expect(visitor.page.locator(".search")).toHaveCount(0);

  await player.press("Resign");
  await player.answer("Resign");
  await expect(findings).toContainText(en["search.none"]);
});
