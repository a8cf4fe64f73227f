// Work that is only in this tab's memory. The app does not reload by itself while there is any, and
// the browser asks before it does.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";

const guarded = signal<ReadonlySignal<boolean>[]>([]);

export const hasUnsavedWork = computed(() => guarded.value.some(({ value }) => value));

export function guardWhile(isUnsaved: () => boolean): void {
  guarded.value = [...guarded.value, computed(isUnsaved)];
}

effect(() => {
  if (!hasUnsavedWork.value) return;

  const askFirst = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", askFirst);
  return () => removeEventListener("beforeunload", askFirst);
});
