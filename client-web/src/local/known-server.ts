// What the server can do. It may be older than the app, as when its host has gone back to an
// earlier release.
import { effect, signal } from "@preact/signals";

import { Stored } from "../device/stored";
import { serverInfoKeptMs } from "../limits";
import { route } from "../navigation/router";
import { connection } from "../online/connection";
import { fetchServerInfo } from "../online/server-info";

/** Those that the server could replay when it last answered, so that offline wins count too. */
const serverEditions = new Stored<number[]>("server-editions", [], (found) =>
  found.every(Number.isInteger),
);

/**
 * Whether the server last said that it has slow games, the list of who is online, and a profile's
 * graph and filters. They came together with house bots, of which an older one says nothing.
 */
export const isServerRecent = new Stored(
  "server-is-recent",
  false,
  (found) => typeof found === "boolean",
);

/** Whether the server keeps accounts' progress, as far as it has said since the page loaded. */
export const keepsProgress = signal(false);

/** The newest edition that both sides know, given the app's own newest. */
export function sharedEdition(newest: number): number {
  const shared = serverEditions.value.filter((edition) => edition <= newest);
  return shared.length > 0 ? Math.max(...shared) : newest;
}

let askedAt = 0;

async function askServer(): Promise<void> {
  askedAt = Date.now();
  const info = await fetchServerInfo().catch(() => null);
  if (!info) return;

  keepsProgress.value = info.progress === true;
  const isRecent = typeof info.house_bots === "boolean";
  if (isRecent !== isServerRecent.value) isServerRecent.value = isRecent;
  if (info.editions.join() !== serverEditions.value.join()) serverEditions.value = info.editions;
}

/** No event tells of a new announcement, or that the server is open to guests again. */
function askIfStale(): void {
  if (Date.now() - askedAt > serverInfoKeptMs && !document.hidden) void askServer();
}

export function startKnownServer(): void {
  void askServer();
  addEventListener("online", () => void askServer());
  route.subscribe(askIfStale);
  document.addEventListener("visibilitychange", askIfStale);
  // Another release of the server breaks every connection.
  effect(() => {
    if (connection.value === "open") void askServer();
  });
}
