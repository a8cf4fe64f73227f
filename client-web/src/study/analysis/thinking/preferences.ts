// How the player wants the engine's panel to work.
import { signal } from "@preact/signals";

import { Stored } from "../../../device/stored";
import type { Goal } from "../../../engine/thinking";
import { thinkingLimits } from "../../../limits";
import { type Level, levels } from "../../../terms";

interface Preferences {
  lines: number;
  fifths: number;
  cores: number;
  level: Level;
}

export const mostCores = Math.min(navigator.hardwareConcurrency || 1, thinkingLimits.cores);

const usual: Preferences = {
  lines: 3,
  fifths: thinkingLimits.fifths,
  // Half, since many of a device's cores are slow or shared.
  cores: Math.min(mostCores, Math.max(2, Math.floor(mostCores / 2))),
  level: "normal",
};

function areSound(found: Preferences): boolean {
  const isCount = (name: keyof typeof thinkingLimits): boolean =>
    Number.isInteger(found[name]) && found[name] >= 1 && found[name] <= thinkingLimits[name];
  return isCount("lines") && isCount("fifths") && isCount("cores") && levels.includes(found.level);
}

export const preferences = new Stored("thinking", usual, areSound);

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...change };
}

/** These two outlast a change of position or of panel, but not a reload. */
export const chosenGoal = signal<Goal>("best");
export const isStopped = signal(false);
