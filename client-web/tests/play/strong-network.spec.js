// The strong network is a second download, which only Master, review and analysis ask for.
import { readFileSync } from "node:fs";

import { outputOf } from "../../../tests/end-to-end/support/programs.js";
import { tasks } from "../../src/engine/tasks";
import { expect, test } from "../support/fixtures.js";
import { loadModule } from "../support/modules.js";

const FILE = readFileSync(new URL("../../../common/ai/network.bin", import.meta.url));
const ADDRESS = /\/assets\/network-[^/]+\.bin$/;
const PHONE = { viewport: { width: 360, height: 640 } };

const keptFiles = ({ page }) =>
  page.evaluate(async () => {
    const cache = await caches.open(`sebaris-network ${document.baseURI}`);
    return (await cache.keys()).map(({ url }) => url);
  });

/** Counts, in `window.networksSent`, the questions that hand a worker the network. */
function watchWorkers({ page }) {
  return page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.networksSent = 0;
    Worker.prototype.postMessage = function (question) {
      if (question.network) window.networksSent++;
      postMessage.call(this, question);
    };
  });
}

async function playAgainst(visitor, level) {
  await visitor.press(level);
  await visitor.place("h8");
  await expect(visitor.stones).toHaveCount(2);
}

/** The notice may have gone by the time that Master has moved, so it is looked for first. */
async function playMasterInVain(visitor) {
  await visitor.press(/^Master/);
  await visitor.place("h8");
  await expect(visitor.notices).toContainText("could not be downloaded");
  await expect(visitor.stones).toHaveCount(2);
}

test("the offline copy and the ranked levels do without it", async ({ visit }) => {
  const visitor = await visit();
  const requests = [];
  visitor.page.context().on("request", (request) => requests.push(request.url()));
  await visitor.isReadyOffline();
  await playAgainst(visitor, /^Expert/);

  const cached = await visitor.page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });
  expect(cached.join()).toContain(".wasm");
  expect([...requests, ...cached].filter((url) => ADDRESS.test(url))).toEqual([]);
});

test("a browser without SIMD plays Master without it", async ({ visit }) => {
  const visitor = await visit("help", { isRouted: true });
  await visitor.page.addInitScript(() => (WebAssembly.validate = () => false));
  const requests = [];
  visitor.page.context().on("request", (request) => requests.push(request.url()));

  await visitor.go("");
  await playAgainst(visitor, /^Master/);

  expect(requests.join()).toContain(".wasm");
  expect(requests.filter((url) => ADDRESS.test(url))).toEqual([]);
});

test("Master plays while it downloads, with progress shown", async ({ visit }) => {
  const visitor = await visit("", { isRouted: true, ...PHONE });
  let letThrough;
  const allowed = new Promise((resolve) => (letThrough = resolve));
  await visitor.page.route(ADDRESS, (route) => allowed.then(() => route.continue()));

  await visitor.press(/^Master/);
  await visitor.place("h8");
  const progress = visitor.page.getByRole("progressbar", { name: /stronger engine/ });
  await expect(progress).toBeInViewport();
  await expect(visitor.stones).toHaveCount(2);

  // On a slow machine the download may have been given up by now, and the next move starts another.
  letThrough();
  await expect(progress).toBeHidden();
  await visitor.place("a1");
  await expect.poll(() => keptFiles(visitor)).toHaveLength(1);
});

test("once fetched, it serves with no server", async ({ server, visit }) => {
  const visitor = await visit();
  await visitor.isReadyOffline();
  await playAgainst(visitor, /^Master/);
  await expect.poll(() => keptFiles(visitor)).toHaveLength(1);

  await server.stop();
  await visitor.page.reload();
  await watchWorkers(visitor);
  await visitor.place("a1");
  await expect(visitor.stones).toHaveCount(4);
  expect(await visitor.page.evaluate(() => window.networksSent)).toBe(1);
});

test("a download that is cut short is told, not kept, and tried again", async ({ visit }) => {
  const visitor = await visit("", { isRouted: true });
  await visitor.page.route(ADDRESS, (route) => route.fulfill({ body: FILE.subarray(0, 1000) }));

  await playMasterInVain(visitor);
  expect(await keptFiles(visitor)).toEqual([]);

  await visitor.page.unroute(ADDRESS);
  await visitor.place("a1");
  await expect.poll(() => keptFiles(visitor)).toHaveLength(1);
});

test("a kept file of another layout counts for nothing, and is replaced", async ({ visit }) => {
  const visitor = await visit("", { isRouted: true });
  await visitor.page.evaluate(async () => {
    const cache = await caches.open(`sebaris-network ${document.baseURI}`);
    await cache.put("assets/earlier.bin", new Response("SBW\x01 and its rows"));
  });
  await visitor.page.route(ADDRESS, (route) => route.abort());
  await visitor.page.reload();

  await playMasterInVain(visitor);

  await visitor.page.unroute(ADDRESS);
  await visitor.place("a1");
  await expect.poll(() => keptFiles(visitor)).toEqual([expect.stringMatching(ADDRESS)]);
});

test("once kept, it judges puzzles after a reload", async ({ visit }) => {
  const visitor = await visit("", { isRouted: true });
  await playAgainst(visitor, /^Master/);
  await expect.poll(() => keptFiles(visitor)).toHaveLength(1);

  const body = "900 win 1 freestyle 15 d8d9e8e9f8f9g8g9 c8\n";
  await visitor.page.route("**/assets/daily-*", (route) => route.fulfill({ body }));
  await visitor.go("puzzles/daily");
  await visitor.page.reload();
  await expect(visitor.stones).toHaveCount(8);
  await watchWorkers(visitor);
  await visitor.place("c8");

  await expect.poll(() => visitor.page.evaluate(() => window.networksSent)).toBe(1);
});

test("with it, both builds review a game as the native one does", async () => {
  const moves = ["c3", "d5", "f4", "e6"];
  const game = { rule: "freestyle", opening: "free", choices: [], moves };
  const native = JSON.parse(await outputOf("sebaris", ["review", "--json", moves.join(" ")]));
  const chancesBy = (engine) =>
    tasks.review(engine, game, () => null).standings.map(({ blackChance }) => blackChance);

  for (const engine of await Promise.all(["engine", "engine-simd"].map(loadModule))) {
    expect(engine("load_network", FILE.subarray(1), FILE.length - 1)).toBe(false);
    expect(engine("load_network", FILE, FILE.length)).toBe(true);
    expect(chancesBy(engine)).toEqual(native.graph.map((it) => it.black_percent));
  }
});
