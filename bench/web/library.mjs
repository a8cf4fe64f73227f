// How long a large RenLib library takes to open, step in, edit and reopen. See docs/studies.md.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { loadavg } from "node:os";
import path from "node:path";

import { launchOptions } from "../../client-web/tests/support/chromium.js";
import { temporaryFolder } from "../../tests/end-to-end/support/programs.js";
import { startServer } from "../../tests/end-to-end/support/server.js";

const fromApp = createRequire(new URL("../../client-web/", import.meta.url));
const { chromium } = fromApp("@playwright/test");

const NODES = Number(process.argv[2] ?? 1_000_000);
const STEPS = 200;
const FLAGS = { comment: 0x08, leaf: 0x40, sibling: 0x80 };

let seed = 1;
const randomBelow = (limit) => (seed = (seed * 48271) % 2147483647) % limit;

/** Shaped like an opening book: wide at first, with long forced lines, and a comment in 20 nodes. */
function writeLibrary() {
  const bytes = [...Buffer.from("\xffRenLib\xff\x03\x04".padEnd(20, "\xff"), "latin1")];
  const taken = new Set();
  const freePoint = (tried) => {
    for (;;) {
      const point = 1 + 16 * (2 + randomBelow(11)) + 2 + randomBelow(11);
      if (!taken.has(point) && !tried.has(point)) return point;
    }
  };

  const writeNode = (point, nodes, depth, hasSibling) => {
    const comment = randomBelow(20) === 0 ? "A comment on this position, of usual size.\0\0" : "";
    const flags = (nodes === 1 && FLAGS.leaf) | (hasSibling && FLAGS.sibling);
    bytes.push(point, flags | (comment && FLAGS.comment), ...Buffer.from(comment));

    taken.add(point);
    const width = nodes < 12 ? 1 : depth < 2 ? 20 : 1 + (depth % 2) * (1 + randomBelow(4));
    const tried = new Set();
    for (let left = nodes - 1, places = width; left > 0; places--) {
      const share = Math.ceil(left / places);
      const next = freePoint(tried);
      tried.add(next);
      left -= share;
      writeNode(next, share, depth + 1, left > 0);
    }
    taken.delete(point);
  };
  writeNode(1 + 16 * 7 + 7, NODES, 0, false);

  const file = path.join(temporaryFolder(), "library.lib");
  writeFileSync(file, Buffer.from(bytes));
  return file;
}

/** Runs in the page. Times a key, or a click on a free point, until its frame is painted. */
async function timeInPage(key) {
  const start = performance.now();
  if (key) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  else document.querySelector("[role=gridcell].free").click();

  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

function report(name, ms, processorMs, target) {
  const verdict = target ? `, ${(ms / target).toFixed(2)} of ${target} ms` : "";
  console.log(`${name.padEnd(36)}${ms.toFixed(0)} ms${verdict} (CPU ${processorMs.toFixed(0)} ms)`);
  if (ms > target) process.exitCode = 1;
}

async function measure(browser, server) {
  const page = await browser.newPage();
  const session = await browser.newBrowserCDPSession();
  page.setDefaultTimeout(300_000);
  const processorMs = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    return 1000 * renderers.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const timed = async (name, target, work) => {
    const [before, start] = [await processorMs(), performance.now()];
    await work();
    report(name, performance.now() - start, (await processorMs()) - before, target);
  };
  /** The 95th percentile of the time, and the mean of the CPU's. */
  const timedEach = async (name, keys) => {
    const before = await processorMs();
    const times = [];
    for (const key of keys) times.push(await page.evaluate(timeInPage, key));
    const slow = times.sort((a, b) => a - b)[Math.ceil(keys.length * 0.95) - 1];
    report(`${name}, 95th percentile`, slow, ((await processorMs()) - before) / keys.length, 50);
  };

  const file = writeLibrary();
  const shown = () => page.locator(".outline li").first().waitFor();
  await page.goto(`${server.url}/studies`);
  await page.getByRole("button", { name: "Open a file" }).waitFor();
  await timed(`open ${NODES} nodes`, 5000, async () => {
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByRole("button", { name: "Analyse" }).click();
    await shown();
  });

  const walk = [...Array(12).fill(["ArrowRight", "ArrowDown"]).flat(), "End", "PageUp", "Home"];
  const steps = Array.from({ length: STEPS }, (_, step) => walk[step % walk.length]);
  await timedEach("a step", steps);
  await timedEach("a new move", Array(20).fill(null));
  await page.getByText("Saved on this device").waitFor();
  await timed("open it again", 5000, () => page.reload().then(shown));

  await page.getByRole("button", { name: "Share" }).click();
  await timed("download it as SGF", undefined, () =>
    Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "SGF" }).click()]),
  );
}

const server = await startServer(null);
const browser = await chromium.launch(launchOptions);
try {
  await measure(browser, server);
  console.log(`\nChromium ${browser.version()}, load average ${loadavg()[0].toFixed(1)}`);
} finally {
  await browser.close();
  await server.close();
}
