// Short messages that show for a moment.
import { signal } from "@preact/signals";

import { explain } from "../i18n/words";
import { noticeMs } from "../limits";
import { codeOf } from "../refusal";

export interface Notice {
  /** Worded when shown, so that it follows the language. */
  text: () => string;
  tone: "plain" | "error";
}

export const notice = signal<Notice | null>(null);

export function notify(text: () => string, tone: Notice["tone"] = "plain"): void {
  const shown = { text, tone };
  notice.value = shown;
  setTimeout(() => {
    if (notice.value === shown) notice.value = null;
  }, noticeMs);
}

export function notifyRefusal(error: unknown): void {
  if (codeOf(error) !== "cancelled") notify(() => explain(error), "error");
}

/** Runs something that the player asked for, and tells them if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch(notifyRefusal);
}
