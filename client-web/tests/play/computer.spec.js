import { expect, test } from "../support/fixtures.js";

test("each level shows its points, and a reload keeps the game", async ({ visit }) => {
  const visitor = await visit();
  await expect(visitor.page.locator(".level .badge")).toHaveText([
    "+10 points",
    "+30 points",
    "+100 points",
    "No points",
  ]);

  await visitor.choose("White");
  await visitor.press(/^Normal/);
  await visitor.place("a1");
  await expect(visitor.stones).toHaveCount(3);
  const moves = await visitor.moves();

  await visitor.page.reload();
  await expect(visitor.status).toContainText("Your turn");
  expect(await visitor.moves()).toEqual(moves);
  expect(moves[1]).toBe("a1");
});

test("Undo warns, takes back both moves and ends the points", async ({ visit }) => {
  const visitor = await visit();
  await visitor.press(/^Easy/);
  await visitor.place("h8");
  await expect(visitor.stones).toHaveCount(2);

  await visitor.press("Undo");
  await expect(visitor.dialog).toContainText("earns no points");
  await visitor.answer("Undo");
  await expect(visitor.stones).toHaveCount(0);
  await expect(visitor.main).toContainText("Easy · No points");
});

test("a new game cancels the thinking", async ({ visit }) => {
  const visitor = await visit("", { isRouted: true });
  // While the engine cannot load, the computer thinks for as long as this test needs.
  let letEngineLoad;
  const mayLoad = new Promise((resolve) => (letEngineLoad = resolve));
  await visitor.page.context().route(/engine.*wasm/, async (route) => {
    await mayLoad;
    await route.continue();
  });

  const started = visitor.page.waitForEvent("worker");
  await visitor.press(/^Master/);
  await visitor.place("h8");
  const ended = (await started).waitForEvent("close");
  await expect(visitor.status).toContainText("thinking");

  await visitor.press("New game");
  await visitor.answer(/^Master/);
  await ended;
  letEngineLoad();
  await visitor.place("c3");
  await expect(visitor.stones).toHaveCount(2);
  expect((await visitor.moves())[0]).toBe("c3");
});

test("the computer opens a Swap2 game, and plays the colour that is left", async ({ visit }) => {
  const visitor = await visit();
  await visitor.page.getByText("Rules: Freestyle").click();
  await visitor.choose("Standard");
  await visitor.choose("Swap2");
  await visitor.choose("Opponent");
  await visitor.press(/^Easy No points/);

  await visitor.press("Play Black");
  await expect(visitor.stones).toHaveCount(4);
  await expect(visitor.page.getByRole("group", { name: "Black" })).toContainText("You");
  await expect(visitor.status).toContainText("Your turn");
});

test("a device without SIMD gets the other engine", async ({ visit }) => {
  const visitor = await visit("help", { isRouted: true });
  const context = visitor.page.context();
  await context.route(/worker-.*js/, async (route) => {
    const response = await route.fetch();
    const body = `WebAssembly.validate = () => false; ${await response.text()}`;
    await route.fulfill({ response, body });
  });
  const engine = context.waitForEvent("request", (request) => /engine.*wasm/.test(request.url()));

  await visitor.go("");
  await visitor.press(/^Expert/);
  await visitor.place("h8");
  await expect(visitor.stones).toHaveCount(2);
  expect((await engine).url()).not.toContain("simd");
});

test("a damaged game is set aside, and a newer version's is left alone", async ({ visit }) => {
  const visitor = await visit("two-players");
  const key = "sebaris:/two-player-game";
  const stored = () => visitor.page.evaluate(() => Object.values(localStorage));
  const reloadWith = async (text) => {
    await visitor.page.evaluate((entry) => localStorage.setItem(...entry), [key, text]);
    await visitor.page.reload();
  };
  await visitor.place("h8 i9");
  const saved = await visitor.page.evaluate((it) => localStorage.getItem(it), key);

  for (const damaged of [saved.slice(0, 40), saved.replace('"i9"', '"h8"')]) {
    await reloadWith(damaged);
    await expect(visitor.notices).toContainText("set aside");
    expect(await stored()).toContain(damaged);
  }

  const newer = saved.replace('"version":1', '"version":2');
  await reloadWith(newer);
  await expect(visitor.notices).toContainText("newer version");
  await visitor.place("a1");
  expect(await stored()).toContain(newer);
});

test("a first visit plays on when the server goes, with no reload", async ({ server, visit }) => {
  const visitor = await visit();
  await visitor.isReadyOffline();
  await server.stop();

  await visitor.press(/^Easy/);
  await visitor.place("h8");
  await expect(visitor.stones).toHaveCount(2);
});
