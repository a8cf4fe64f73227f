// The player's preferences on this device.
import { computed } from "@preact/signals";

import type { TimeControl } from "../api/messages";
import { traits } from "../engine/rules";
import {
  colors,
  type ColorWish,
  type Opening,
  openings,
  type Rule,
  rules,
  usualVariant,
  type Variant,
} from "../terms";
import { Stored } from "./stored";

export interface Settings {
  /** `auto`, or a language's tag. */
  language: string;
  theme: "auto" | "light" | "dark";
  aimFirst: boolean;
  moveNumbers: boolean;
  sound: boolean;
  /** Whether a tournament's game begins with a sound. */
  chime: boolean;
  /** The player has closed the warning that Safari clears storage. */
  knowsOfClearing: boolean;

  // The last choices for a game against the computer, for two players, and online.
  color: ColorWish;
  rule: Rule;
  opening: Opening;
  twoPlayerRule: Rule;
  twoPlayerOpening: Opening;
  onlineRule: Rule;
  onlineOpening: Opening;
  rated: boolean;
  hasClock: boolean;
  clock: TimeControl;
  pace: "live" | "slow";
  days: number;
}

const defaults: Settings = {
  language: "auto",
  theme: "auto",
  aimFirst: true,
  moveNumbers: false,
  sound: false,
  chime: true,
  knowsOfClearing: false,
  color: "black",
  rule: usualVariant.rule,
  opening: usualVariant.opening,
  twoPlayerRule: usualVariant.rule,
  twoPlayerOpening: usualVariant.opening,
  onlineRule: usualVariant.rule,
  onlineOpening: usualVariant.opening,
  rated: false,
  hasClock: true,
  clock: { initial_s: 600, increment_s: 10 },
  pace: "live",
  days: 3,
};

const chosen = new Stored<Partial<Settings>>("settings", {}, (found) => typeof found === "object");

const options: Partial<Record<string, readonly unknown[]>> = {
  theme: ["auto", "light", "dark"],
  color: [...colors, "random"],
  rule: rules,
  opening: openings,
  twoPlayerRule: rules,
  twoPlayerOpening: openings,
  onlineRule: rules,
  onlineOpening: openings,
  pace: ["live", "slow"],
};

function isSound([name, value]: [string, unknown]): boolean {
  if (name !== "clock") {
    return (
      options[name]?.includes(value) ?? typeof value === typeof defaults[name as keyof Settings]
    );
  }
  const clock = value as Partial<TimeControl> | null;
  return typeof clock?.initial_s === "number" && typeof clock.increment_s === "number";
}

/** Version 0.1.0 had one rule and one opening for both kinds of game on the device. */
function upToDate(found: Partial<Settings>): Partial<Settings> {
  const { rule, opening } = { ...usualVariant, ...found };
  return { twoPlayerRule: rule, twoPlayerOpening: opening, ...found };
}

/** A damaged setting has its default. */
export const settings = computed<Settings>(() => ({
  ...defaults,
  ...Object.fromEntries(Object.entries(upToDate(chosen.value)).filter(isSound)),
}));

/** The settings that hold the rule and the opening of each place to play. */
export const variantSettings = {
  computer: ["rule", "opening"],
  twoPlayers: ["twoPlayerRule", "twoPlayerOpening"],
  online: ["onlineRule", "onlineOpening"],
} as const;

export type Place = keyof typeof variantSettings;

/** An opening that does not go with the rule is set aside, and comes back with a rule that suits it. */
export function variantFor(place: Place): Variant {
  const [rule, opening] = variantSettings[place];
  const variant = { rule: settings.value[rule], opening: settings.value[opening] };
  return traits(variant).goTogether ? variant : { ...variant, opening: usualVariant.opening };
}

/** A function that changes one setting, to hand to a control. */
export function setting<Name extends keyof Settings>(name: Name): (value: Settings[Name]) => void {
  return (value) => {
    chosen.value = { ...upToDate(chosen.value), [name]: value };
  };
}
