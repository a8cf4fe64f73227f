// Keeps the page in step with the address bar.
import { computed, signal } from "@preact/signals";

import { type Match, matchPath, type PageName } from "./paths";
import { takeSecret } from "./secrets";
import { hasUnsavedWork } from "./unsaved";

export interface Route extends Match {
  path: string;
  query: URLSearchParams;
  /** What the link to this page had in its fragment, on a page that takes a secret. */
  secret: string;
}

export const base = new URL(document.baseURI);

function currentRoute(): Route {
  const path = location.pathname.slice(base.pathname.length);
  const match = matchPath(path);
  const query = new URLSearchParams(location.search);
  return { ...match, path, query, secret: takeSecret(match.page) };
}

export const route = signal(currentRoute());

/** Whether the page on show needs the socket's events. */
export const needsServer = computed(() => ["lobby", "game"].includes(route.value.page ?? ""));

export const loginPages: PageName[] = [
  "logIn",
  "register",
  "recover",
  "reset",
  "card",
  "firstHost",
];

let isOutdated = false;
let lastPath = "";

/** The last page that was not about logging in. */
export function pathBeforeLogin(): string {
  return lastPath || "./";
}

/** Makes the next navigation a reload. A new version has taken over, and deleted our files. */
export function reloadAtNextPage(): void {
  isOutdated = true;
}

function follow(): void {
  const { page, path } = route.value;
  if (page && !loginPages.includes(page)) lastPath = path;

  if (isOutdated && !hasUnsavedWork.value) location.reload();
  else route.value = currentRoute();
}

export function navigate(to: string, { replace = false } = {}): void {
  const url = new URL(to, base);
  if (url.pathname !== location.pathname) scrollTo(0, 0);

  if (replace || url.href === location.href) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
  follow();
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const wantsNewTab = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey;
  if (!link?.href.startsWith(base.href) || wantsNewTab || event.altKey) return;
  if (!matchPath(link.pathname.slice(base.pathname.length)).page) return;

  event.preventDefault();
  navigate(link.href);
}

export function startRouter(): void {
  addEventListener("popstate", follow);
  addEventListener("click", followLink);
}
