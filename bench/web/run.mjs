// Measures the browser app in Chromium against the real server. See docs/browser-speed.md.
import { once } from "node:events";
import { createRequire } from "node:module";
import net from "node:net";
import { loadavg } from "node:os";

import { launchOptions, PHONE } from "../../client-web/tests/support/chromium.js";
import { startServer } from "../../tests/end-to-end/support/server.js";
import { GAMES, measureReading } from "./records.mjs";
import { percentile, report } from "./report.mjs";
import { measureTiming, THROTTLING } from "./timing.mjs";

const fromApp = createRequire(new URL("../../client-web/", import.meta.url));
const { chromium } = fromApp("@playwright/test");

const SAMPLES = Number(process.argv[2] ?? 100);

/** Relays to the server, and counts the bytes of each answer by the request that came before. */
async function startMeter(server) {
  const [host, port] = server.address.split(":");
  const bytes = { app: 0, engine: 0, rules: 0 };

  const meter = net.createServer((browser) => {
    const onward = net.connect(port, host).on("error", () => browser.destroy());
    let part = "app";
    browser.on("error", () => onward.destroy());
    browser.on(
      "data",
      (data) => (part = /^GET \S*\/(engine|rules)-\S*wasm/.exec(data)?.[1] ?? "app"),
    );
    onward.on("data", (data) => (bytes[part] += data.length));
    browser.pipe(onward).pipe(browser);
  });
  await once(meter.listen(0, "127.0.0.1").unref(), "listening");
  return { port: meter.address().port, bytes };
}

/**
 * From an empty cache, in Malay, whose phrases are the longer: the bytes until the home page is
 * whole and the computer has answered a move, and those until the offline copy is complete too.
 */
async function measureFirstVisit(browser, server) {
  const { port, bytes } = await startMeter(server);
  const page = await browser.newPage({ ...PHONE, locale: "ms-MY" });

  await page.goto(`http://127.0.0.1:${port}`);
  await page.locator(".showpiece .stone").first().waitFor();
  await page.getByRole("button", { name: /^Pakar/ }).click();
  await page.locator("[data-point=h8]").click();
  await page.locator(".game-screen .stone.white").waitFor();
  const firstMove = { ...bytes };

  await page.goBack();
  await page.locator(".offline-use .icon").waitFor();
  await page.close();
  return { firstMove, whole: bytes };
}

function reportSizes({ firstMove, whole }) {
  const total = ({ app, engine, rules }) => (app + engine + rules) / 1000;
  report("until the first move, without the engine", firstMove.app / 1000, "KB", 150);
  report(
    "  the same, with the engine's module for the rules",
    (firstMove.app + firstMove.rules) / 1000,
    "KB",
  );
  report("  the same, with all of the engine", total(firstMove), "KB");
  report("the rest of the offline copy", total(whole) - total(firstMove), "KB");
  report("a first visit in all", total(whole), "KB", 1000);
}

function reportTimes(name, times, target) {
  report(`${name}, median`, percentile(times, 0.5), "ms");
  report(`${name}, 95th percentile`, percentile(times, 0.95), "ms", target);
}

const server = await startServer(null);
const browser = await chromium.launch(launchOptions);
try {
  reportSizes(await measureFirstVisit(browser, server));

  console.log(`\nCPU throttled ${THROTTLING}×, ${SAMPLES} samples each`);
  const times = await measureTiming(browser, server, SAMPLES);
  reportTimes("tap to stone", times.stoneMs, 100);
  reportTimes("  of that, until it is painted", times.paintedMs);
  reportTimes("baseline: tap to an empty frame", times.baselineMs);
  reportTimes("tap to Expert's stone", times.answerMs, 3000);
  reportTimes("Expert's thought, not throttled", times.thoughtMs);

  console.log(`\nA record file of ${GAMES} games, not throttled`);
  const { readMs, longestTaskMs } = await measureReading(browser, server);
  report("until its games are listed", readMs, "ms");
  report("the page's longest task, if 50 ms or more", longestTaskMs, "ms");
  console.log(`\nChromium ${browser.version()}, load average ${loadavg()[0].toFixed(1)}`);
} finally {
  await browser.close();
  await server.close();
}
