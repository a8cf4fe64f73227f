// A teacher's work that bears real names. It is held apart from any page, so that Back loses none.
// It is never stored, and goes when the login does.
import { computed, type Signal, signal } from "@preact/signals";

import { guardWhile } from "../../navigation/unsaved";
import { account } from "../../online/session";

export const token = computed(() => account.value?.token);

/** By the class's id. */
export function heldInMemory<T extends { length: number }>(): Signal<Partial<Record<string, T>>> {
  const held = signal<Partial<Record<string, T>>>({});
  token.subscribe(() => (held.value = {}));
  guardWhile(() => Object.values(held.value).some((it) => it?.length));
  return held;
}
