// How long the app takes to answer a finger, on a phone-sized screen with a slowed CPU.
import { PHONE } from "../../client-web/tests/support/chromium.js";
import { computerMove } from "../../tests/end-to-end/support/computer.js";
import { inTime } from "../../tests/end-to-end/support/patience.js";

export const THROTTLING = 4;

/** Runs in the page, before the app. */
function installProbes() {
  const probes = (window.probes = { liftedAt: 0, thoughtMs: 0 });
  addEventListener("pointerup", ({ timeStamp }) => (probes.liftedAt = timeStamp), true);

  // A message that is posted from a frame's callback arrives once that frame is painted.
  const painted = (resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - probes.liftedAt);
    port2.postMessage(null);
  };

  /** From the finger's lifting until a frame shows `count` stones, or the game's end. */
  probes.untilStones = (count) =>
    new Promise((resolve) => {
      const look = () => {
        const isOver = /You (win|lose)|Draw/.test(document.querySelector(".status").textContent);
        if (isOver || document.querySelectorAll(".stone").length >= count) painted(resolve);
        else requestAnimationFrame(look);
      };
      addEventListener("click", () => requestAnimationFrame(look), { once: true, capture: true });
    });

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (question) {
    const askedAt = performance.now();
    const heard = () => (probes.thoughtMs = performance.now() - askedAt);
    this.addEventListener("message", heard, { once: true });
    postMessage.call(this, question);
  };
}

async function throttledGame(browser, server) {
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2 });
  await page.addInitScript(installProbes);
  await page.goto(server.url);
  await page.getByText("Ready for offline use").waitFor();
  await page.getByRole("button", { name: /^Expert/ }).tap();

  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: THROTTLING });
  return page;
}

/** Taps `selector`, and returns the times until each of `counts` stones showed. */
async function timedTap(page, selector, counts) {
  const watch = (all) => void (window.timings = Promise.all(all.map(window.probes.untilStones)));
  await page.evaluate(watch, counts);
  await page.locator(selector).tap();
  const timings = page.evaluate(() => window.timings);
  return inTime(timings, `${counts} stones after a tap on ${selector}`);
}

/** Waits for the player's turn, in a new game if need be, and returns the moves so far. */
async function nextTurn(page) {
  const again = page.getByRole("button", { name: "Play again" });
  await again.or(page.locator("[data-stone]")).waitFor();
  if (await again.isVisible()) await again.tap();
  await page.locator("[data-stone]").waitFor();
  return page.locator(".stone").evaluateAll((stones) => stones.map((it) => it.dataset.at));
}

/** Plays `samples` moves against Expert, with Expert's own moves so that the games are hard. */
export async function measureTiming(browser, server, samples) {
  const page = await throttledGame(browser, server);
  const times = { baselineMs: [], stoneMs: [], thoughtMs: [], answerMs: [] };

  while (times.answerMs.length < samples) {
    const moves = await nextTurn(page);
    const point = `[data-point=${await computerMove("expert", times.stoneMs.length, moves)}]`;

    times.baselineMs.push(...(await timedTap(page, ".status", [0])));
    await page.locator(point).tap();
    const [stoneMs, answerMs] = await timedTap(page, point, [moves.length + 1, moves.length + 2]);
    times.stoneMs.push(stoneMs);
    if ((await page.locator(".stone").count()) < moves.length + 2) continue;

    // Chromium throttles only the page's own thread, so the worker's share is scaled here.
    const thoughtMs = await page.evaluate(() => window.probes.thoughtMs);
    times.thoughtMs.push(thoughtMs);
    times.answerMs.push(answerMs + (THROTTLING - 1) * thoughtMs);
  }

  await page.close();
  return times;
}
