// Merges the account's progress with the server's copy, and so with that of its other devices.
import { computed } from "@preact/signals";

import type { ProgressPage } from "../api/messages";
import { request } from "../api/rest";
import type { Entry } from "../engine/progress";
import { t } from "../i18n/words";
import { longestSendRetryMs, progressLimits } from "../limits";
import { route } from "../navigation/router";
import { connection } from "../online/connection";
import { type Account, requestAs } from "../online/session";
import { codeOf, Refusal } from "../refusal";
import { notify } from "../ui/notices";
import { player } from "./filing";
import { changeJournals, type Journal, journalOf, journalOwner, union, without } from "./journals";
import { keepsProgress } from "./known-server";
import { isProgressRead, ownEntries } from "./progress";

const pagesOfProgress = ["home", "history", "ladder", "learn", "puzzles"];

/** A server that was restored from a backup may have lost what it was sent. */
function withNothingReceived(journal: Journal): Journal {
  return { ...journal, waiting: union(journal.received, journal.waiting), received: [] };
}

function withPage(journal: Journal, { entries, cursor }: ProgressPage): Journal {
  return {
    ...journal,
    waiting: without(journal.waiting, entries),
    received: union(journal.received, entries),
    cursor,
  };
}

async function receive(login: Account): Promise<void> {
  const owner = journalOwner(login);
  for (;;) {
    const { cursor } = journalOf(owner);
    const page = await request<ProgressPage>("GET", "me/progress", {
      token: login.token,
      query: { cursor, limit: progressLimits.page },
    });
    if (page.cursor === cursor) return;

    const isKept = await changeJournals([owner], (journal) => {
      // Another tab may have taken in this page meanwhile.
      if (journal.cursor !== cursor) return journal;
      return withPage(page.from_start ? withNothingReceived(journal) : journal, page);
    });
    if (!isKept || page.next === null) return;
  }
}

/** Takes as many entries off the front of `unsent` as one request may hold. */
function takeBatch(unsent: Entry[]): Entry[] {
  let bytes = 0;
  const fitting = unsent
    .slice(0, progressLimits.entries)
    .filter((entry) => (bytes += JSON.stringify(entry).length + 1) <= progressLimits.bytes);
  return unsent.splice(0, fitting.length);
}

async function merge(login: Account): Promise<void> {
  await receive(login);
  if (player.value?.token !== login.token) return;

  const unsent = without(ownEntries.value, journalOf(journalOwner(login)).received).filter(
    (entry) => progressLimits.entry.test(entry),
  );
  if (unsent.length === 0) return;

  while (unsent.length > 0) {
    await requestAs(login, "POST", "me/progress", { entries: takeBatch(unsent) });
  }
  await receive(login);
}

let timer = 0;
let isRunning = false;
let isWantedAgain = false;
let hasToldOfLimit = false;

function handleFailure(error: unknown): void {
  if (codeOf(error) !== "limit_reached") {
    const askedMs = error instanceof Refusal ? error.retryAfterMs : 0;
    timer = window.setTimeout(mergeSoon, askedMs || longestSendRetryMs);
  } else if (!hasToldOfLimit) {
    hasToldOfLimit = true;
    notify(() => t("progress.full"), "error");
  }
}

async function runMerges(): Promise<void> {
  isWantedAgain = true;
  if (isRunning) return;

  isRunning = true;
  while (isWantedAgain) {
    isWantedAgain = false;
    clearTimeout(timer);
    const login = keepsProgress.value && isProgressRead.value && navigator.onLine && player.value;
    if (login) await merge(login).catch(handleFailure);
  }
  isRunning = false;
}

function mergeSoon(): void {
  queueMicrotask(() => void runMerges());
}

export function startProgressSync(): void {
  const entryCount = computed(() => (player.value ? ownEntries.value.length : 0));
  const isConnected = computed(() => connection.value === "open");
  for (const source of [player, keepsProgress, isProgressRead, entryCount, isConnected]) {
    source.subscribe(mergeSoon);
  }

  route.subscribe(({ page }) => {
    if (pagesOfProgress.includes(page ?? "")) mergeSoon();
  });
  addEventListener("online", mergeSoon);
  document.addEventListener("visibilitychange", () => document.hidden || mergeSoon());
}
