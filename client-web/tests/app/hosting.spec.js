import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";

import { submit, winOver } from "../../../tests/end-to-end/support/computer.js";
import { LAN_HOST } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { proxied } from "../support/proxy.js";
import { offerNextVersion } from "../support/updates.js";
import { alternate } from "../support/visitor.js";

test("on plain HTTP over a LAN all but offline opening works", async ({ server, visit }) => {
  const root = `${server.url.replace("127.0.0.1", LAN_HOST)}/`;
  const visitor = await visit("", { root });
  const secureOnly = () => [
    navigator.serviceWorker,
    navigator.locks,
    navigator.clipboard,
    crypto.randomUUID,
  ];
  expect((await visitor.page.evaluate(secureOnly)).filter(Boolean)).toEqual([]);
  await expect(visitor.main).toContainText("needs the network to open");

  await visitor.register("ana");
  await visitor.beatEasy();
  await expect(visitor.status).toContainText("Counted");

  await visitor.follow("Online");
  const link = await visitor.invite("Black");
  await visitor.press("Copy");
  await expect(visitor.notices).toContainText("Copied");

  const friend = await visit("help", { root });
  await friend.join(link);
  await alternate(visitor, friend, "h8 i9");
  await expect(visitor.stones).toHaveCount(2);
});

test.describe("under a path", () => {
  test("the app plays online and offline", async ({ server, visit }) => {
    const { root } = await proxied(server);
    const visitor = await visit("", { root });
    await visitor.isReadyOffline();
    await visitor.follow("Online");
    const link = await visitor.invite("Black");
    expect(link).toContain(`${root}game/`);

    const friend = await visit("help", { root });
    await friend.join(link);
    await alternate(visitor, friend, "h8 i9");

    await server.stop();
    await visitor.go("computer");
    await visitor.press(/^Easy/);
    await visitor.place("h8");
    await expect(visitor.stones).toHaveCount(2);
  });

  test("a new version takes over between games, never in one", async ({ server, visit }) => {
    const proxy = await proxied(server);
    const player = await visit("", { root: proxy.root });
    await player.isReadyOffline();
    await player.follow("Two players");
    await player.place("h8 i9");
    const idle = await player.newTab();

    const next = await offerNextVersion(idle.page, proxy);
    const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
    await expect.poll(() => idle.page.evaluate(isWaiting)).toBe(true);

    // The new version asks every tab, and the one in a game says no.
    const asked = await player.page.evaluate(async () => {
      const question = new Promise((heard) =>
        navigator.serviceWorker.addEventListener("message", heard),
      );
      (await navigator.serviceWorker.ready).waiting.postMessage("take-over");
      return (await question).data;
    });
    expect(asked).toBe("between-games?");
    await player.place("j10");
    await player.press("Resign");
    await player.answer("Resign");
    expect(await next.versions()).toHaveLength(2);

    await player.follow("History");
    await expect(player.main).toContainText("Against the computer, and two players");
    await next.takesOver();
    await player.follow("Help");
    await expect(player.main).toContainText("Make a line of five");
  });
});

test("assets are compressed, cached for long, and under a strict policy", async ({ server }) => {
  const page = await fetch(server.url);
  const [script] = /assets\/index-[\w-]{8}\.js/.exec(await page.text());
  const { headers } = await fetch(`${server.url}/${script}`, {
    headers: { "accept-encoding": "br" },
  });

  expect(headers.get("content-encoding")).toBe("br");
  expect(headers.get("cache-control")).toContain("max-age=31536000");
  expect(page.headers.get("content-security-policy")).toContain("default-src 'none'");
  expect(page.headers.get("content-security-policy")).not.toMatch(/'unsafe-|\*|http/);
});

test("Chromium finds the app installable", async ({ visit }) => {
  const { page } = await visit();
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");

  const errors = installabilityErrors.map(({ errorId }) => errorId);
  expect(errors.filter((id) => id !== "in-incognito")).toEqual([]);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
});

test("the leaderboard widget works on another origin", async ({ server, page }) => {
  const ana = await server.register("ana");
  await submit(ana.rest, await winOver(server, "easy"));

  const docs = (name) => readFileSync(new URL(`../../../docs/${name}`, import.meta.url), "utf8");
  const [, snippet] = /```html\n(.*?)```/s.exec(docs("widget.md"));
  const site = http.createServer(({ url }, response) => {
    const isScript = url === "/leaderboard-widget.js";
    response.setHeader("content-type", isScript ? "text/javascript" : "text/html");
    const html = snippet.replace("https://gomoku.example.org", server.url);
    response.end(isScript ? docs("leaderboard-widget.js") : html);
  });
  await once(site.listen(0, "127.0.0.1").unref(), "listening");

  await page.goto(`http://${LAN_HOST}:${site.address().port}`);
  await expect(page.locator("tbody td")).toHaveText(["1", "ana", "10"]);
  await expect(page.getByRole("link")).toHaveAttribute("href", `${server.url}/player/ana`);

  await server.stop();
  await page.reload();
  await expect(page.locator("body")).toContainText("could not be loaded");
});
