// The browser's promise not to clear the app's storage on its own.
import { signal } from "@preact/signals";

export const isStorageKept = signal(false);

export async function readStoragePromise(): Promise<void> {
  if ("storage" in navigator) isStorageKept.value = await navigator.storage.persisted();
}

/** Firefox prompts the player for this, so ask only once there is something to keep. */
export async function askToKeepStorage(): Promise<void> {
  if ("storage" in navigator) isStorageKept.value = await navigator.storage.persist();
}
