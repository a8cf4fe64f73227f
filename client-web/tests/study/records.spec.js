import { readFileSync } from "node:fs";

import { expect, test } from "../support/fixtures.js";
import { en } from "../support/phrases.js";
import { download, joined, openFile } from "../support/study.js";

const TWO_GAMES_AND_A_BAD_ONE = [
  "(;GM[4]SZ[20]PB[<b>a\\]&</b>]PW[Ben];B[aa];W[tt])",
  "(;GM[4];B[hh];W[hh])",
  "(;GM[4]PB[Cora];B[hh];W[ii];B[jj])",
].join("\r\n");

/** Drops or pastes `text`, as a file if it has a `name`. */
function hand(page, kind, text, name) {
  return page.evaluate(
    (given) => {
      const data = new DataTransfer();
      if (given.name) data.items.add(new File([given.text], given.name));
      else data.setData("text/plain", given.text);

      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      const Kind = given.kind === "drop" ? DragEvent : ClipboardEvent;
      document.body.dispatchEvent(new Kind(given.kind, options));
    },
    { kind, text, name },
  );
}

test("a bad game is reported and the rest are kept, through every format", async ({ visit }) => {
  const visitor = await visit("records");
  const { page, main } = visitor;
  await openFile(visitor, "club.sgf", Buffer.from(`\ufeff${TWO_GAMES_AND_A_BAD_ONE}`, "utf16le"));
  await expect(main).toContainText("2 games were read. There was 1 error.");
  await expect(main).toContainText(/Game 2, line 2: .* already has a stone/);
  const moves = await download(visitor, "Moves");
  expect(moves).toBe("a20t1\nh8i7j6\n");

  for (const format of ["RIF", "PSQ", "SGF"]) {
    await hand(page, "drop", await download(visitor, format), `again.${format}`);
    const card = page.locator(".card", { hasText: `again.${format}` });
    await expect(card.locator(".record strong")).toHaveText(["<b>a]&</b> – Ben", /^Cora/]);
    expect(await download(visitor, "Moves")).toBe(moves);
  }

  await visitor.follow("Analyse");
  await expect(visitor.point("t1")).toHaveAccessibleName("t1, White, last move");
  await page.goBack();
  await expect(main).toContainText("again.SGF");
});

test("the chosen rule is in a download, and Back finds the list as it was left", async ({
  visit,
}) => {
  const visitor = await visit("records");
  const { page } = visitor;
  const rows = page.locator(".record");
  const games = Array.from({ length: 60 }, (_, n) => `(;GM[4]PB[${n % 2 ? "ana" : "ben"}];B[hh])`);
  await openFile(visitor, "club.sgf", games.join(""));
  await visitor.choose("Renju");
  await page.getByRole("searchbox").fill("ana");
  await visitor.press(/\(10\)/);

  await rows.last().getByRole("link", { name: "Analyse" }).click();
  await expect(page).toHaveURL(/analysis#rule=renju/);
  await page.goBack();
  await expect(rows).toHaveCount(30);
  await expect(rows.last()).toBeInViewport();
  await expect(page.getByRole("searchbox")).toHaveValue("ana");
  expect((await download(visitor, "SGF")).match(/RU\[renju\]/gi)).toHaveLength(30);
});

test("text that does not decode gets a list of encodings, with a preview", async ({ visit }) => {
  const visitor = await visit("records");
  const { page, main } = visitor;
  const list = page.getByLabel("Text encoding");
  const preview = page.getByLabel("The text in this encoding");
  const inBig5 = "(;GM[4]PB[\xb3\x5c\xa6\xa8\xa5\x5c];B[hh];W[ig])";
  await openFile(visitor, "taipei.sgf", Buffer.from(inBig5, "latin1"));
  await expect(main).toContainText(
    "some text is not valid utf-8, so names and comments may be wrong",
  );
  await expect(preview).toContainText("\ufffd");
  expect(await download(visitor, "Moves")).toBe("h8i9\n");

  await list.selectOption("Traditional Chinese (Big5)");
  await expect(preview).toContainText("PB[許成功]");
  await expect(page.locator(".record strong")).toHaveText("許成功 – White");
  await expect(main).not.toContainText("not valid");

  const isKnown = (options) => options.slice(1).every(({ value }) => new TextDecoder(value));
  expect(await list.locator("option").evaluateAll(isKnown)).toBe(true);

  // Pasted text is decoded already, whatever it declares.
  await hand(page, "paste", "(;GM[4]CA[gb2312]PB[李];B[hh])");
  await expect(page.locator(".record strong")).toHaveText("李 – White");
  await expect(list).toHaveCount(0);
});

test("declared encodings are decoded, and what is no record is refused with its cause", async ({
  visit,
}) => {
  const visitor = await visit("records");
  const { page, main } = visitor;
  const inWindows1251 = "(;GM[4]CA[windows-1251]PB[\xc8\xe2\xe0\xed];B[hh])";
  await openFile(visitor, "old.sgf", Buffer.from(inWindows1251, "latin1"));
  await expect(main).toContainText("Иван – White");

  await hand(page, "paste", "1. H8 i9\n2. j10");
  await expect(main).toContainText("3 moves");
  await openFile(visitor, "nothing.txt", "");
  await expect(main).toContainText("There is no game in it.");
  await openFile(visitor, "cut.rif", '<?xml version="1.0"?><database><games><game id="1"><move>h8');
  await expect(page.locator(".card", { hasText: "cut.rif" }).locator(".error")).toBeVisible();

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(2 ** 27 + 1)], "huge.rif"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(main).toContainText("larger than 128 MiB");
  await visitor.press("Melayu");
  await expect(main).toContainText("melebihi 128 MiB");
});

test("a fault in XML is placed on its line, and too deep a nest is refused", async ({ visit }) => {
  const visitor = await visit("records");
  const lines = [
    `<database><players><player id="1" name="A & ${"Ж😀".repeat(30)}"/></players><games>`,
    '<game black="1"><move>h8 i9</move></game>',
    "<game><move>h8 h8</move></game>",
    `<game><info>${"😀".repeat(60)}</info>`,
    "<move>h8</mve></game>",
    "</games></database>",
  ];
  await openFile(visitor, "club.rif", lines.join("\n"));
  await expect(visitor.main.locator(".error li")).toHaveText([
    /^Game 2, line 3:/,
    /^Game 3, line 5:/,
  ]);
  await expect(visitor.main.locator(".record")).toContainText("A & Ж😀");

  for (const depth of [2001, 100_000]) {
    const name = `${depth}.rif`;
    await openFile(
      visitor,
      name,
      `<database>${"<a>".repeat(depth)}${"</a>".repeat(depth)}</database>`,
    );
    await expect(visitor.page.locator(".card", { hasText: name })).toContainText("2000");
  }
});

test("after one visit, a large file is read and written offline, off the page's thread", async ({
  server,
  visit,
}) => {
  const visitor = await visit();
  const { page, main } = visitor;
  await visitor.isReadyOffline();
  await server.stop();
  await visitor.go("records");
  await visitor.button(/^Open/).waitFor();
  await page.evaluate(() => delete window.WebAssembly);

  const games = Array.from({ length: 1201 }, (_, n) => `a${(n % 15) + 1} b${(n % 13) + 1}`);
  const rows = games.map((moves) => `<game><move>${moves}</move></game>`);
  await openFile(visitor, "all.rif", `<database><games>${rows.join("\n")}</games></database>`);
  await expect(main).toContainText(/1,?201 games were read/);
  expect(await download(visitor, "Moves")).toBe(`${joined(games.join("\n"))}\n`);
  await expect.poll(() => page.workers()).toEqual([]);
});

test("every cause that a reader can give has words", () => {
  const header = "../../../common/records/include/sebaris/records/problem.hpp";
  const text = readFileSync(new URL(header, import.meta.url), "utf8");
  const causes = /enum class Cause[^}]*/.exec(text)[0].match(/(?<=^ {4})\w+(?=,)/gm);

  expect(causes).toContain("occupied");
  expect(causes.filter((cause) => !en[`cause.${cause}`])).toEqual([]);
});
