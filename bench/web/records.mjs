// How long the page stands still while a large record file is read.
import { writeFileSync } from "node:fs";
import path from "node:path";

import { PATIENCE_MS } from "../../tests/end-to-end/support/patience.js";
import { temporaryFolder } from "../../tests/end-to-end/support/programs.js";

export const GAMES = 100_000;

/** A RenjuNet database of games of 40 moves. */
function writeDatabase() {
  const moves = Array.from({ length: 40 }, (_, ply) => "acegi"[ply % 5] + (1 + 2 * (ply % 8)));
  const game = `<game black="1" white="2"><move>${moves.join(" ")}</move></game>\n`;
  const file = path.join(temporaryFolder(), "games.rif");
  writeFileSync(file, `<database><games>${game.repeat(GAMES)}</games></database>`);
  return file;
}

export function watchForLongTasks() {
  window.longestTaskMs = 0;
  new PerformanceObserver((tasks) => {
    const durations = tasks.getEntries().map(({ duration }) => duration);
    window.longestTaskMs = Math.max(window.longestTaskMs, ...durations);
  }).observe({ type: "longtask" });
}

/** `longestTaskMs` is 0 if no task on the page's thread took 50 ms. */
export async function measureReading(browser, server) {
  const page = await browser.newPage();
  await page.goto(`${server.url}/records`);
  await page.getByRole("button", { name: "Open a file" }).waitFor();
  await page.evaluate(watchForLongTasks);

  const file = writeDatabase();
  const start = performance.now();
  await page.locator("input[type=file]").setInputFiles(file);
  await page.locator(".record").first().waitFor({ timeout: PATIENCE_MS });
  const readMs = performance.now() - start;

  const longestTaskMs = await page.evaluate(() => window.longestTaskMs);
  await page.close();
  return { readMs, longestTaskMs };
}
