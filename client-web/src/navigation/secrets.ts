// The secret in a link's fragment. It leaves the address bar at once, so that nobody finds it there
// or by Back. The tab holds it until it is used, so that it outlasts a reload.
import { storageName } from "../device/stored";
import type { PageName } from "./paths";

const pagesWithSecret: (PageName | null)[] = ["firstHost", "reset", "card", "joinClub"];

const key = `${storageName}secret`;

/** The page's name, a `#`, and the secret. A browser may refuse its storage, so it is here too. */
let held = "";

function hold(text: string): void {
  held = text;
  try {
    if (text) sessionStorage.setItem(key, text);
    else sessionStorage.removeItem(key);
  } catch {
    // Only a reload loses it, and the link can be opened again.
  }
}

function recall(): string {
  try {
    return held || (sessionStorage.getItem(key) ?? "");
  } catch {
    return held;
  }
}

/** The secret that this tab was given for `page`, which is on show. Empty if there is none. */
export function takeSecret(page: PageName | null): string {
  if (pagesWithSecret.includes(page) && location.hash) {
    hold(`${page}${location.hash}`);
    history.replaceState(null, "", location.pathname + location.search);
  }

  const [owner, secret = ""] = recall().split("#");
  return owner === page ? secret : "";
}

/** With a `page`, only if the secret is that page's. */
export function forgetSecret(page?: PageName | null): void {
  if (!page || recall().startsWith(`${page}#`)) hold("");
}
