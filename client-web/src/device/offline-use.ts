// Whether the app can open on this device with no network.
import { signal } from "@preact/signals";

/** Browsers offer a service worker only over HTTPS and on the device itself. */
export const canWorkOffline = "serviceWorker" in navigator && import.meta.env.PROD;

export const offlineUse = signal<"unavailable" | "preparing" | "ready" | "failed">(
  canWorkOffline ? "preparing" : "unavailable",
);
