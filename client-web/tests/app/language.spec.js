import { isDeepStrictEqual } from "node:util";

import { asyncapi, openapi } from "../../../tests/end-to-end/support/contract.js";
import { languageRetryMs } from "../../src/limits";
import { expect, test } from "../support/fixtures.js";
import { en, ms } from "../support/phrases.js";
import { proxied } from "../support/proxy.js";
import { offerNextVersion } from "../support/updates.js";

/** The same word in both languages. */
const SHARED = [
  "Menu",
  "Label",
  "Renju",
  "Standard",
  "Swap2",
  "Taraguchi-10",
  "Soosyrv-8",
  "Bot",
  "Unicode",
  "Tapir",
  "Log",
  "Moderator",
  "OK",
  "Format",
  "Arena",
  "Swiss",
  "Bye",
  "Podium",
  "Buchholz",
  "BH",
  "Sonneborn-Berger",
  "SB",
];

/** Every value of the open sets that the API's descriptions give to a field named `field`. */
function describedValues(field) {
  const values = new Set();
  for (const { document } of [openapi, asyncapi]) {
    JSON.stringify(document, (key, schema) => {
      for (const form of key === field ? [schema, ...(schema?.anyOf ?? [])] : []) {
        form?.["x-extensible-enum"]?.forEach((value) => values.add(value));
      }
      return schema;
    });
  }
  return [...values].filter(Boolean);
}

/** Collects the language of each file of phrases that the page or its service worker asks for. */
function fetchedLanguages(context) {
  const tags = new Set();
  context.on("request", (request) => tags.add(/phrases\.([\w-]+)\./.exec(request.url())?.[1]));
  return () => [...tags].filter(Boolean);
}

/** Stops the server and empties the browser's own cache, so that only the app's copy is left. */
async function cutOff({ page }, server) {
  await server.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** Waits until the next version of the service worker has installed itself and taken over. */
async function updateToNext({ page }, proxy) {
  const reloaded = page.waitForEvent("load");
  const next = await offerNextVersion(page, proxy);
  await next.takesOver();
  await reloaded;
}

function keptLanguages({ page }) {
  return page.evaluate(async () => {
    const files = await (await caches.open((await caches.keys())[0])).keys();
    return files.flatMap(({ url }) => /phrases\.([\w-]+)\./.exec(url)?.[1] ?? []).sort();
  });
}

test("every text is translated into Malay", () => {
  const untranslated = Object.keys(en).filter((key) => isDeepStrictEqual(ms[key], en[key]));
  const isShared = (key) => SHARED.includes(en[key]) || key.startsWith("openingName.");
  expect(untranslated.filter((key) => !isShared(key))).toEqual([]);
});

test("the help has as many paragraphs in Malay as in English", () => {
  const paragraphs = (phrases) =>
    Object.keys(en).map((key) => [key, JSON.stringify(phrases[key]).split("\\n\\n").length]);
  expect(paragraphs(ms)).toEqual(paragraphs(en));
});

test("every code and reason that the server describes has words", () => {
  const codes = describedValues("code");
  const reasons = describedValues("reason");
  expect(codes).toEqual(expect.arrayContaining(["name_taken", "stale_ply"]));
  expect(reasons).toEqual(expect.arrayContaining(["timeout", "duplicate"]));

  expect(codes.filter((code) => !en[`error.${code}`] && !en[`refused.${code}`])).toEqual([]);
  expect(reasons.filter((it) => !en[`reason.${it}`] && !en[`claim.${it}`])).toEqual([]);
});

test("the app follows the browser's language, and the switch", async ({ visit }) => {
  const visitor = await visit("login", { locale: "ms-MY" });
  await expect(visitor.page.locator("html")).toHaveAttribute("lang", "ms");
  await visitor.page.getByLabel("Nama").fill("tiada");
  await visitor.page.getByLabel("Kata laluan").fill("bukan yang ini");
  await visitor.press("Log masuk");
  await expect(visitor.main).toContainText("Nama atau kata laluan salah");

  await visitor.press("English");
  await expect(visitor.main).toContainText("The name or the password is wrong");
  await visitor.page.reload();
  await expect(visitor.page).toHaveTitle("Log in · Sebaris");
});

test("only the language in use is fetched, and it opens offline", async ({ server, visit }) => {
  const visitor = await visit("licences.txt", { locale: "ms-MY" });
  const fetched = fetchedLanguages(visitor.page.context());
  await visitor.go("");
  await expect(visitor.main).toContainText(ms["offline.ready"]);
  expect(fetched()).toEqual(["ms"]);
  expect(await keptLanguages(visitor)).toEqual(["ms"]);

  await cutOff(visitor, server);
  await visitor.go("help");
  await expect(visitor.main).toContainText(ms["help.goal.title"]);
});

test("offline, a new language waits for the network and a used one works", async ({
  server,
  visit,
}) => {
  const visitor = await visit();
  await visitor.isReadyOffline();
  await cutOff(visitor, server);

  await visitor.press("Melayu");
  await expect(visitor.notices).toContainText("Melayu could not load");
  await visitor.page.clock.install();
  await visitor.go("settings");
  await expect(visitor.page.getByRole("radio", { name: "Melayu" })).toBeChecked();
  await expect(visitor.notices).toContainText("needs the network");
  await expect(visitor.page.locator("html")).toHaveAttribute("lang", "en");

  await server.start({ samePort: true });
  await visitor.page.clock.fastForward(languageRetryMs);
  await expect(visitor.page).toHaveTitle("Tetapan · Sebaris");
  await expect(visitor.notices).not.toContainText("Melayu");
  await expect.poll(() => keptLanguages(visitor)).toEqual(["en", "ms"]);

  await cutOff(visitor, server);
  await visitor.page.reload();
  await expect(visitor.page).toHaveTitle("Tetapan · Sebaris");
  await visitor.choose("English");
  await expect(visitor.page).toHaveTitle("Settings · Sebaris");
});

test("a new version saves the languages that the last one had", async ({ server, visit }) => {
  const proxy = await proxied(server);
  const visitor = await visit("", { root: proxy.root });
  await visitor.isReadyOffline();
  await visitor.press("Melayu");
  await expect.poll(() => keptLanguages(visitor)).toEqual(["en", "ms"]);

  await updateToNext(visitor, proxy);
  expect(await keptLanguages(visitor)).toEqual(["en", "ms"]);
});

test("after version 0.1, which had two languages inside it, both are saved", async ({
  server,
  visit,
}) => {
  const proxy = await proxied(server);
  const visitor = await visit("", { root: proxy.root });
  await visitor.isReadyOffline();
  await visitor.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete((await cache.keys()).find(({ url }) => url.includes("/phrases.")));
  });

  await updateToNext(visitor, proxy);
  expect(await keptLanguages(visitor)).toEqual(["en", "ms"]);
});

test("a page that can fetch no phrases says so in its language", async ({ visit }) => {
  const visitor = await visit("licences.txt", { locale: "ms-MY", isRouted: true });
  await visitor.page.route("**/phrases.*", (route) => route.abort());
  await visitor.go("");
  await expect(visitor.page.locator("body")).toContainText(ms["state.noRules"]);
});
