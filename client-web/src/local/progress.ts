// The progress of whoever is at the device: their journal, and their games against the computer.
import { computed, signal } from "@preact/signals";

import { type Entry, gameEntry, progressOf } from "../engine/progress";
import { calendarCheckMs } from "../limits";
import { rivalOf } from "../terms";
import { type PastGame, pastGames } from "./history";
import { areJournalsRead, journalOf, presentOwner, union } from "./journals";
import { isAided } from "./local-game";
import { isOwn } from "./owners";

/** None for a game of two people, or for one that only a later version can read. */
function entriesOf(game: PastGame): Entry[] {
  const { computer } = game;
  if (!computer) return [];

  try {
    return [gameEntry({ ...game, ...computer, rival: rivalOf(computer), wasAided: isAided(game) })];
  } catch {
    return [];
  }
}

/** These are not copied into the journal, so that they follow a game that changes hands. */
const gameEntries = computed(() => (pastGames.value ?? []).filter(isOwn).flatMap(entriesOf));

export const ownEntries = computed(() => {
  const { received, waiting } = journalOf(presentOwner.value);
  return union(received, waiting, gameEntries.value);
});

export const isProgressRead = computed(() => areJournalsRead.value && pastGames.value !== null);

/** Changes now and then. What depends on the date reads it, to keep up in a tab that stays open. */
export const calendarChecks = signal(0);

export const progress = computed(() => {
  void calendarChecks.value;
  return progressOf(ownEntries.value);
});

export function startCalendar(): void {
  const check = (): void => {
    if (!document.hidden) calendarChecks.value++;
  };
  document.addEventListener("visibilitychange", check);
  setInterval(check, calendarCheckMs);
}
