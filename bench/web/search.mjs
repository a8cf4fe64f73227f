// Imports generated games in Chromium, and searches them by position. docs/search.md explains how.
import { statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { loadavg } from "node:os";
import path from "node:path";

import { launchOptions } from "../../client-web/tests/support/chromium.js";
import { searchTab } from "../../client-web/tests/support/search.js";
import { temporaryFolder } from "../../tests/end-to-end/support/programs.js";
import { startServer } from "../../tests/end-to-end/support/server.js";
import { generateGames, writers } from "./generated-games.mjs";
import { watchForLongTasks } from "./records.mjs";
import { percentile, report } from "./report.mjs";

const fromApp = createRequire(new URL("../../client-web/", import.meta.url));
const { chromium } = fromApp("@playwright/test");

const FORMAT = process.argv[2] ?? "rif";
const GAMES = Number(process.argv[3] ?? 150_000);
const RELOADS = 5;
const STEPS = 20;
const IMPORT_PATIENCE_MS = 600_000;

/** Of all the browser's processes together. */
async function processorMs(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function measureImport(page, file) {
  await searchTab(page).click();
  await page.getByRole("button", { name: "Import games" }).click();
  await page.evaluate(watchForLongTasks);

  const browser = page.context().browser();
  const [start, startCpu] = [performance.now(), await processorMs(browser)];
  await page.locator("dialog input[type=file]").setInputFiles(file);
  await page.getByText(/games were imported/).waitFor({ timeout: IMPORT_PATIENCE_MS });

  report("import and index", performance.now() - start, "ms", 60_000);
  report("  the browser's processor time", (await processorMs(browser)) - startCpu, "ms");
  const longestTaskMs = await page.evaluate(() => window.longestTaskMs);
  report("  the page's longest task, if 50 ms or more", longestTaskMs, "ms");
  console.log(`  ${await page.getByText(/MiB used/).textContent()}`);
}

/** Runs in the page. Presses `control`, and times what follows until the replies and the games. */
function timeSearch(control) {
  const has = (selector) => document.querySelector(`.findings[aria-busy=false] ${selector}`);
  const earlierGame = has(".found-games");
  const times = {};

  return new Promise((resolve) => {
    const start = performance.now();
    const watcher = new MutationObserver(() => {
      if (!has(".replies li")) return;
      times.repliesMs ??= performance.now() - start;
      if (!has(".found-games") || has(".found-games") === earlierGame) return;
      watcher.disconnect();
      resolve({ ...times, gamesMs: performance.now() - start });
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    control.click();
  });
}

/** Runs before the app. Times a panel that is open from the start, from when it first shows. */
function watchColdSearch() {
  let start;
  const watcher = new MutationObserver(() => {
    if (document.querySelector(".search")) start ??= performance.now();
    if (!document.querySelector(".replies li")) return;
    watcher.disconnect();
    window.coldSearchMs = performance.now() - start;
  });
  watcher.observe(document, { subtree: true, childList: true });
}

async function measureColdSearch(page) {
  await page.addInitScript(watchColdSearch);
  const times = [];
  for (let reload = 0; reload < RELOADS; reload++) {
    await page.reload();
    await page.locator(".replies li").first().waitFor();
    times.push(await page.evaluate(() => window.coldSearchMs));
  }
  report("a reload with the tab open, from panel to replies", percentile(times, 0.5), "ms");
}

async function measureSearch(control) {
  const browser = control.page().context().browser();
  await control.waitFor();
  const startCpu = await processorMs(browser);
  const times = await control.evaluate(timeSearch);
  return { ...times, cpuMs: (await processorMs(browser)) - startCpu };
}

function reportSearches(name, times, share) {
  const of = (field) => times.map((it) => it[field]);
  report(name, percentile(of("repliesMs"), share), "ms", 100);
  report("  until the games are listed too", percentile(of("gamesMs"), share), "ms");
  report("  the browser's processor time, drawing included", percentile(of("cpuMs"), share), "ms");
}

async function measureSearches(page) {
  const first = [];
  for (let reload = 0; reload < RELOADS; reload++) {
    await page.getByRole("tab", { name: "Moves" }).click();
    await page.reload();
    await page.waitForLoadState("networkidle");
    first.push(await measureSearch(searchTab(page)));
  }
  reportSearches("the first search after a reload, median", first, 0.5);

  const later = [];
  for (let step = 0; step < STEPS; step++) {
    later.push(await measureSearch(page.locator(".replies button").first()));
  }
  reportSearches("a move and its search, median", later, 0.5);
  reportSearches("a move and its search, 95th percentile", later, 0.95);
}

const file = path.join(temporaryFolder(), `games.${FORMAT}`);
writeFileSync(file, writers[FORMAT](generateGames(GAMES)));
console.log(`${GAMES} games in ${(statSync(file).size / 1e6).toFixed(0)} MB of ${FORMAT}`);

const server = await startServer(null);
// With no profile of its own, a browser would keep its storage in memory.
const context = await chromium.launchPersistentContext(temporaryFolder(), launchOptions);
try {
  const page = await context.newPage();
  await page.goto(`${server.url}/analysis#rule=renju`);
  await measureImport(page, file);
  await page.getByRole("button", { name: "Close" }).click();
  await measureColdSearch(page);
  await measureSearches(page);
  console.log(`\nChromium ${context.browser().version()}, load average ${loadavg()[0].toFixed(1)}`);
} finally {
  await context.close();
  await server.close();
}
