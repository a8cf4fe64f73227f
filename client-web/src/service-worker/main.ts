// Keeps one version of the app on the device, and hands over to the next only between games.
declare const self: ServiceWorkerGlobalScope;
declare const VERSION: string;
declare const FILES: string[];

export {};

/** A tab that does not answer this soon may be asleep in the middle of a game. */
const answerWaitMs = 2000;

const scope = self.registration.scope;
// Several servers may share an origin, each under its own path.
const cachePrefix = `sebaris ${scope} `;
const cacheName = cachePrefix + VERSION;

/** The page says which of the engine's two builds this device runs, and only that one is kept. */
function suitsDevice(path: string): boolean {
  const simd = new URL(self.location.href).searchParams.has("simd");
  const isEngine = path.startsWith("assets/engine-") && path.endsWith(".wasm");
  return !isEngine || path.startsWith("assets/engine-simd-") === simd;
}

/** The language whose phrases are in this file, if it is such a file. */
function languageOf(path: string): string | undefined {
  return /assets\/phrases\.([^.]+)\./.exec(path)?.[1];
}

async function otherVersions(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
}

async function languagesKeptBy(version: string): Promise<string[]> {
  const files = await (await caches.open(version)).keys();
  const tags = files.flatMap(({ url }) => languageOf(url) ?? []);
  // Version 0.1 has English and Malay inside its script, and does not say which is in use.
  return tags.length > 0 ? tags : ["en", "ms"];
}

/** Of the languages, saves only those that were used before. The page asks for its own. */
async function install(): Promise<void> {
  const used = (await Promise.all((await otherVersions()).map(languagesKeptBy))).flat();
  const files = FILES.filter((path) => {
    const tag = languageOf(path);
    return tag ? used.includes(tag) : suitsDevice(path);
  });

  const cache = await caches.open(cacheName);
  await cache.addAll([scope, ...files]);
}

async function keepLanguage(tag: string): Promise<void> {
  const path = FILES.find((it) => languageOf(it) === tag);
  const cache = await caches.open(cacheName);
  if (path && !(await cache.match(path, { ignoreVary: true }))) await cache.add(path);
}

async function activate(): Promise<void> {
  for (const name of await otherVersions()) await caches.delete(name);
  await self.clients.claim();
}

async function respond(request: Request, cached: string): Promise<Response> {
  return (await caches.match(cached, { cacheName, ignoreVary: true })) ?? fetch(request);
}

function isBetweenGames(tab: Client): Promise<boolean> {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }): void => {
      resolve(data === true);
    };
    tab.postMessage("between-games?", [channel.port2]);
    setTimeout(resolve, answerWaitMs, false);
  });
}

async function takeOverIfAllAgree(): Promise<void> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const tabs = windows.filter(({ url }) => url.startsWith(scope));
  const answers = await Promise.all(tabs.map(isBetweenGames));
  if (answers.every(Boolean)) await self.skipWaiting();
}

self.addEventListener("install", (event) => {
  event.waitUntil(install());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});

self.addEventListener("message", (event) => {
  const request = event.data as "take-over" | { keepLanguage: string };
  if (request === "take-over") {
    event.waitUntil(takeOverIfAllAgree());
    return;
  }

  const answer = (isKept: boolean) => () => event.ports[0]?.postMessage(isKept);
  event.waitUntil(keepLanguage(request.keepLanguage).then(answer(true), answer(false)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;

  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const isServers = /^(api\/|healthz$|readyz$|metrics$)|\./.test(path);
  if (FILES.includes(path)) event.respondWith(respond(request, path));
  else if (request.mode === "navigate" && !isServers) event.respondWith(respond(request, scope));
});
