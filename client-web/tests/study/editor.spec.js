// Studies on the device: editing a tree, keeping it, and taking it in and out as a file.
import { readFileSync } from "node:fs";

import { Repertoire } from "../../src/study/analysis/drill/repertoire";
import { expect, test } from "../support/fixtures.js";
import { download, openFile, showTab } from "../support/study.js";

const BOOK = "(;GM[4];B[hh](;W[hg]C[<b>Direct</b>]LB[jf:A];B[jf];W[ke])(;W[ig]SQ[hh];B[jf]))";

function commentOf(visitor) {
  return visitor.page.getByRole("textbox", { name: "Comment" });
}

function rowsOf(visitor) {
  return visitor.page.locator(".outline li");
}

async function pressKeys({ page }, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

function isSaved(visitor) {
  return expect(visitor.main).toContainText("Saved on this device");
}

async function openBook(visit, name = "book.sgf", contents = BOOK) {
  const visitor = await visit("studies");
  await openFile(visitor, name, contents);
  await visitor.press("Analyse");
  await isSaved(visitor);
  return visitor;
}

test("a tree is edited by keys, and a reload finds all of it", async ({ visit }) => {
  const visitor = await visit("analysis#moves=h8h9i8&ply=1");
  const { page } = visitor;
  const rows = rowsOf(visitor);
  await showTab(visitor, "Moves");
  await visitor.place("i9 j10");
  await pressKeys(visitor, "ArrowLeft c");
  await page.keyboard.type("Sharp  play \n<i>");
  await pressKeys(visitor, "Escape t");
  await visitor.point("h8").click();
  await pressKeys(visitor, "l");
  await visitor.point("j10").click();
  await visitor.answer("Done");
  await pressKeys(visitor, "Escape Escape m");
  await expect(rows).toHaveText(["1 h82 i9Sharp play <i>", "2 h93 i8", "3 j10"]);

  await pressKeys(visitor, "b j Backspace Escape");
  await expect(rows).toHaveCount(3);

  await pressKeys(visitor, "ArrowDown Delete");
  await expect(rows).toHaveCount(1);
  await pressKeys(visitor, "Control+z Control+z");
  await expect(rows.first()).toHaveText("1 h82 h9");
  await pressKeys(visitor, "Control+y");
  await isSaved(visitor);

  await page.reload();
  await expect(rows).toHaveText(["1 h82 i9Sharp play <i>", "2 h93 i8", "3 j10"]);
  await expect(commentOf(visitor)).toHaveValue("Sharp  play \n<i>");
  await expect(visitor.point("h8")).toHaveAccessibleName("h8, Black, Triangle");
  await expect(visitor.point("j10")).toHaveAccessibleName("j10, next in the main line, A");
  await pressKeys(visitor, "?");
  await expect(visitor.dialog).toContainText("Make this the main lineM");
});

test("a file opens whole, shows its moves in any orientation, and goes out with warnings", async ({
  visit,
}) => {
  const visitor = await openBook(visit);
  const { page } = visitor;
  await visitor.place("h8 g8");
  await expect(page.locator("blockquote")).toHaveText("<b>Direct</b>");
  await expect(page.locator(".sign-transposed")).toHaveAttribute("data-at", /^f(6|10)$/);
  await visitor.press("The same position in another line");
  await expect(commentOf(visitor)).toHaveValue("<b>Direct</b>");

  await visitor.press("Share");
  const [library] = await Promise.all([page.waitForEvent("download"), visitor.press("RenLib")]);
  await expect(visitor.dialog).toContainText("RenLib marks only the last stone");
  expect(library.suggestedFilename()).toBe("book.lib");

  const again = await openBook(visit, "again.lib", readFileSync(await library.path()));
  await again.press("Share");
  expect((await download(again, "SGF")).replaceAll("\n", "")).toContain(
    ";B[hh](;W[hg]LB[jf:A]C[<b>Direct</b>];B[jf];W[ke])(;W[ig];B[jf])(;W[gh]))",
  );
});

test("two tabs edit one study, which is then renamed and deleted", async ({ visit }) => {
  const first = await openBook(visit);
  const second = await first.newTab(`analysis${new URL(first.page.url()).hash}`);
  await isSaved(second);
  await Promise.all([first.place("a1 a2"), second.place("o1 o2")]);
  for (const tab of [first, second]) {
    await expect(tab.button(/^2 [ao]2$/)).toHaveCount(2);
  }

  await second.follow("My studies");
  await second.press("Rename “book”");
  await second.dialog.getByRole("textbox").fill("Kagetsu");
  await second.answer("Rename");
  await expect(first.page).toHaveTitle(/Kagetsu/);

  await second.press("Delete “Kagetsu”");
  await second.answer("Delete");
  await expect(second.main).toContainText("There are none yet");
  await expect(first.main).toContainText("Your first change saves this");

  // What is still open is not lost: an edit stores it again.
  await first.place("a3");
  await second.follow("Kagetsu");
  await expect(second.button(/^(2 h9|2 o2|3 a3)$/)).toHaveCount(3);
  await second.go("analysis#study=0123");
  await expect(second.main).toContainText("This study is not on this device");
});

test("edits that the device refuses stay in the tab until it takes them", async ({ visit }) => {
  const visitor = await openBook(visit);
  const { page } = visitor;
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await visitor.place("a1");
  await expect(visitor.main).toContainText("may be only in this tab");
  await visitor.follow("My studies");
  await visitor.follow("book");
  await expect(visitor.button("1 a1")).toBeVisible();
  await expect(visitor.main).toContainText("may be only in this tab");

  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await visitor.press("Try again");
  await isSaved(visitor);
  await page.reload();
  await expect(visitor.button("1 a1")).toBeVisible();
});

test("a drill asks for a line until it is played without a slip", async ({ visit }) => {
  const visitor = await openBook(visit, "line.sgf", "(;GM[4];B[hh];W[hg];B[jf]C[Well done])");
  const { main } = visitor;
  await visitor.press("Drill");
  await visitor.place("h8");
  await expect(visitor.stones).toHaveCount(2);
  await expect(visitor.page.locator(".sign")).toHaveCount(0);
  await visitor.point("a1").click();
  await expect(main).toContainText("a1 is not in your study");
  await visitor.place("j10");
  await expect(main).toContainText("It will come again");

  await visitor.press("Next line");
  await visitor.point("h8").dblclick();
  await visitor.place("j10");
  await expect(main).toContainText(
    "You know every line from here.Well doneLines known: 1. Slips: 1.",
  );
});

test("a drill needs an answer to every reply, and only one of the player's own moves", () => {
  const tree = { "": ["h8", "a1"], h8: ["h9", "i9"], "h8 h9": ["j10"], "h8 i9": ["j8", "g7"] };
  const movesAfter = (line) => tree[line.join(" ")] ?? [];
  const repertoire = new Repertoire(movesAfter, true);
  expect(repertoire.answered([])).toEqual([]);

  repertoire.learn(["h8", "h9", "j10"]);
  expect(repertoire.isKnown).toBe(false);
  expect(repertoire.answered(["h8"])).toEqual(["h8", "i9"]);
  repertoire.learn(["h8", "i9", "g7"]);
  expect(repertoire.isKnown).toBe(true);
});
