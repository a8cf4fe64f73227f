// Takes in the lessons, puzzles and missed wins that version 0.1.0 kept for the whole device. They
// go to whoever is at the device when they are first found. Its lists stay, for its open tabs.
import { computed } from "@preact/signals";

import { Stored } from "../device/stored";
import { type Entry, lessonEntry, missedEntry, solvedEntry } from "../engine/progress";
import { addEntries, union, without } from "./journals";

const unknownTime = 0;

function storedList(name: string): Stored<string[]> {
  return new Stored<string[]>(name, [], (found) => found.every((it) => typeof it === "string"));
}

const lessons = storedList("lessons");
const solvedPuzzles = storedList("solved-puzzles");
const missedWins = storedList("missed-wins");
/** So that the next person at the device does not get them too. */
const taken = storedList("taken-progress");

/** What this version cannot read stays in its list. */
function entriesIn(list: Stored<string[]>, entryOf: (item: string) => Entry): Entry[] {
  return list.value.flatMap((item) => {
    try {
      return [entryOf(item)];
    } catch {
      return [];
    }
  });
}

const found = computed(() => [
  ...entriesIn(lessons, (tip) => lessonEntry(tip, unknownTime)),
  ...entriesIn(solvedPuzzles, (id) => solvedEntry({ id, rating: 0 }, unknownTime)),
  ...entriesIn(missedWins, missedEntry),
]);

export function startReleasedProgress(): void {
  found.subscribe((entries) => {
    const fresh = without(entries, taken.value);
    if (fresh.length === 0) return;

    addEntries(...fresh);
    taken.value = union(taken.value, fresh);
  });
}
