// Offline use, and the change to a new version of the app.
import { computed, effect, signal } from "@preact/signals";

import { canWorkOffline, offlineUse } from "../device/offline-use";
import { hasSimd } from "../engine/simd";
import { language } from "../i18n/language";
import { t } from "../i18n/words";
import { offlineCopyDelayMs, takeOverRetryMs, updateCheckMs } from "../limits";
import { isUnderWay } from "../local/local-game";
import { savedGames } from "../local/saved-games";
import { reloadAtNextPage, route } from "../navigation/router";
import { hasUnsavedWork } from "../navigation/unsaved";
import { pressingGames } from "../online/games";
import { seeking } from "../online/seeking";
import { codeAwaited, isCodeMissing } from "../ui/lazy";
import { notify } from "../ui/notices";

const thisVersion = signal<ServiceWorker | null>(null);
const nextVersion = signal<ServiceWorker | null>(null);

const isBetweenGames = computed(() => {
  const { page } = route.value;
  const isAtBoard = page === "computer" || page === "twoPlayers" || page === "game";
  // A game that is only saved must not keep its player from a page that needs the next version.
  const hasGame =
    !isCodeMissing.value && Object.values(savedGames).some(({ value }) => isUnderWay(value));
  return !isAtBoard && !hasGame && pressingGames.value.length === 0 && !seeking.value;
});

/** Taking over deletes this version's files, which a page that is still being fetched needs. */
const mayHandOver = computed(
  () => isBetweenGames.value && codeAwaited.value === 0 && !hasUnsavedWork.value,
);

/** Asks on each page, and again now and then, since a tab that is slow to answer counts as a no. */
function offerToHandOver(): (() => void) | undefined {
  const next = nextVersion.value;
  if (!next || !route.value.page || !mayHandOver.value) return;

  const offer = (): void => next.postMessage("take-over");
  offer();
  const timer = setInterval(offer, takeOverRetryMs);
  return () => clearInterval(timer);
}

/** Asks a service worker to save the language on show. Resolves to whether it could. */
function keepLanguage(version: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  version.postMessage({ keepLanguage: language.value.tag }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }): void => resolve(data === true)));
}

function keepLanguageOffline(): void {
  if (!thisVersion.value) return;

  void keepLanguage(thisVersion.value).then((isKept) => {
    offlineUse.value = isKept ? "ready" : "failed";
  });
}

function follow(registration: ServiceWorkerRegistration): void {
  const look = (): void => {
    const { active, installing, waiting } = registration;
    installing?.addEventListener("statechange", look);
    nextVersion.value = active && waiting;
    if (!active && !installing && !waiting) offlineUse.value = "failed";
  };
  registration.addEventListener("updatefound", look);
  look();

  setInterval(() => void registration.update().catch(() => null), updateCheckMs);
}

function register(): void {
  const url = `service-worker.js${hasSimd() ? "?simd" : ""}`;
  navigator.serviceWorker.register(url).then(follow, () => {
    if (!thisVersion.value) offlineUse.value = "failed";
  });
}

/** Shows a notice, since on a phone the home page's line about offline use is out of sight. */
function announceWhenReady(): void {
  effect(function () {
    if (offlineUse.value !== "ready") return;
    if (route.peek().page === "home") notify(() => t("offline.ready"));
    this.dispose();
  });
}

export function startUpdates(): void {
  if (!canWorkOffline) return;
  const workers = navigator.serviceWorker;

  let isControlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    // Only the home page reloads at once, since another page may hold a half-filled form.
    if (isControlled && route.value.page === "home") location.reload();
    else if (isControlled) reloadAtNextPage();
    else announceWhenReady();
    isControlled = true;
  });
  workers.onmessage = ({ ports }): void => ports[0]?.postMessage(mayHandOver.value);

  effect(offerToHandOver);

  effect(keepLanguageOffline);
  // The next version is told too, since it may take over while the device is offline.
  effect(() => {
    if (nextVersion.value) void keepLanguage(nextVersion.value);
  });
  void workers.ready.then(({ active }) => (thisVersion.value = active));
  setTimeout(register, isControlled ? 0 : offlineCopyDelayMs);
}
