// How long the app takes to answer a finger, on a phone-sized screen with a slowed CPU.
import { PHONE } from "../../client-web/tests/support/chromium.js";
import { computerMove } from "../../tests/end-to-end/support/computer.js";
import { inTime, sleep } from "../../tests/end-to-end/support/patience.js";

export const THROTTLING = 4;

const FINGER_DOWN_MS = 60;
/** After a tap the page is left alone, until its frame has been shown and reported. */
const QUIET_MS = 300;

/** Runs in the page, before the app. */
function installProbes() {
  const probes = (window.probes = { liftedAt: 0, shownAt: 0, thoughtMs: 0 });
  addEventListener("pointerup", ({ timeStamp }) => (probes.liftedAt = timeStamp), true);

  // Event Timing tells when the frame after a click was drawn and shown, if that took 16 ms.
  const shown = (entries) => {
    const click = entries.getEntriesByName("click").at(-1);
    if (click) probes.shownAt = click.startTime + click.duration;
  };
  new PerformanceObserver(shown).observe({ type: "event", durationThreshold: 16 });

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
  await page.getByText("Ready for offline use").first().waitFor();
  await page.getByRole("button", { name: /^Expert/ }).tap();

  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: THROTTLING });
  return { page, session };
}

/** Playwright's own tap would run its scripts on the page's thread, in the time that is measured. */
async function tap({ page, session }, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });

  await touch("touchStart", [{ x: x + width / 2, y: y + height / 2 }]);
  await sleep(FINGER_DOWN_MS);
  await touch("touchEnd", []);
  await sleep(QUIET_MS);
}

/** Taps `selector`. Times the first of `counts` stones to its painting and showing, and the rest. */
async function timedTap(phone, selector, counts) {
  const { page } = phone;
  const watch = (all) => void (window.timings = Promise.all(all.map(window.probes.untilStones)));
  await page.evaluate(watch, counts);
  await tap(phone, selector);
  const timings = page.evaluate(() => window.timings);
  const [paintedMs, ...later] = await inTime(
    timings,
    `${counts} stones after a tap on ${selector}`,
  );
  const shownMs = await page.evaluate(() => window.probes.shownAt - window.probes.liftedAt);
  return { paintedMs, shownMs: Math.max(paintedMs, shownMs), later };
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
  const phone = await throttledGame(browser, server);
  const { page } = phone;
  const times = { baselineMs: [], paintedMs: [], stoneMs: [], thoughtMs: [], answerMs: [] };

  while (times.answerMs.length < samples) {
    const moves = await nextTurn(page);
    const point = `[data-point=${await computerMove("expert", times.stoneMs.length, moves)}]`;

    times.baselineMs.push((await timedTap(phone, ".status", [0])).shownMs);
    await tap(phone, point);
    const move = await timedTap(phone, point, [moves.length + 1, moves.length + 2]);
    times.paintedMs.push(move.paintedMs);
    times.stoneMs.push(move.shownMs);
    if ((await page.locator(".stone").count()) < moves.length + 2) continue;

    // Chromium throttles only the page's own thread, so the worker's share is scaled here.
    const thoughtMs = await page.evaluate(() => window.probes.thoughtMs);
    times.thoughtMs.push(thoughtMs);
    times.answerMs.push(move.later[0] + (THROTTLING - 1) * thoughtMs);
  }

  await page.close();
  return times;
}
