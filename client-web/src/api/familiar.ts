// Tells what this version of the app knows from what only a later one could show.
import { openings, phases, rules } from "./messages";

const knownValues = new Map<string, readonly unknown[]>([
  ["rule", rules],
  ["opening", openings],
  ["phase", phases],
]);

/** False for a game, a seek or the like whose rule, opening, phase or kind of clock is unknown. */
export function isFamiliar(thing: unknown): boolean {
  return Object.entries(thing ?? {}).every(([field, value]: [string, unknown]) =>
    field === "clock"
      ? value === null || "initial_s" in Object(value) || "days" in Object(value)
      : (knownValues.get(field)?.includes(value) ?? true),
  );
}

/** The message, with only the familiar entries in its lists. */
export function withFamiliarEntries<T extends object>(message: T): T {
  const fields = Object.entries(message).map(([field, value]: [string, unknown]) => [
    field,
    Array.isArray(value) ? value.filter(isFamiliar) : value,
  ]);
  return Object.fromEntries(fields) as T;
}
