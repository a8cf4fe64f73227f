// A browser with little memory, which takes one of its own.
import { launchOptions } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { en } from "../support/phrases.js";
import { openFile } from "../support/study.js";

const sixteenMebibytes = "--js-flags=--wasm-max-mem-pages=256";
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, sixteenMebibytes] } });

test("a file that does not fit in memory is not called damaged", async ({ visit }) => {
  const visitor = await visit("records");

  await openFile(visitor, "large.sgf", "(;GM[4]SZ[22]AB[aa:vv])".repeat(10_000));
  await expect(visitor.main).toContainText(en["error.out_of_memory"]);

  await openFile(visitor, "small.txt", "https://example.org/#/h8i9j10");
  await expect(visitor.main).toContainText("3 moves");
});
