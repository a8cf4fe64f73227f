// How the host has set the server up, which may change while it runs.
import { computed } from "@preact/signals";

import type { Info } from "../api/messages";
import { get } from "../api/rest";
import { Stored } from "../device/stored";
import { type PageName, pathTo } from "../navigation/paths";
import { base } from "../navigation/router";
import { type Loading, useLoaded } from "../ui/loading";

/** What the server last said. It is kept, so that the app opens as it was left, offline too. */
export const serverInfo = new Stored<Info | null>(
  "server-info",
  null,
  (found) => found === null || typeof found.version === "string",
);

export const serverName = computed(() => serverInfo.value?.name || "Sebaris");

/** Roles, reports and recovery came with the setting for guests, which an older server lacks. */
export const hasRoles = computed(() => typeof serverInfo.value?.guests === "boolean");

export const hasTournaments = computed(() => serverInfo.value?.tournaments === true);

/** Studies came in the same release. */
export const hasStudies = hasTournaments;

export const admitsGuests = computed(
  () => serverInfo.value?.guests !== false && !serverInfo.value?.members_only,
);

export async function fetchServerInfo(): Promise<Info> {
  const info = await get<Info>("info");
  if (JSON.stringify(info) !== JSON.stringify(serverInfo.value)) serverInfo.value = info;
  return info;
}

/** A refusal with one of these codes means that the host has closed the server since we asked. */
export function heedRefusal(code: string | null): void {
  if (code === "members_only" || code === "guests_off") fetchServerInfo().catch(() => null);
}

export function useServerInfo(): Loading<Info> {
  return useLoaded("", fetchServerInfo);
}

/** Where others reach the app. The host may be browsing at an address that nobody else can. */
export const publicRoot = computed(
  () => serverInfo.value?.public_url?.replace(/\/?$/, "/") ?? base.href,
);

/** Whether a link to pass on leads nowhere on another device. */
export const areLinksLocal = computed(() =>
  ["localhost", "127.0.0.1", "[::1]"].includes(new URL(publicRoot.value).hostname),
);

/** A link to pass on. Its `secret` is in the fragment, which a browser sends to no server. */
export function linkTo(page: PageName, secret = ""): string {
  return publicRoot.value + pathTo(page) + (secret && `#${secret}`);
}
