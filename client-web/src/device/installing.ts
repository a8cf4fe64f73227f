// Installing the app, which is what stops Safari from clearing its storage.
import { signal } from "@preact/signals";

/** Every browser on an iPhone is Safari inside, and none of them says "Chrome/". */
const isSafari = /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);
const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** Safari clears a site's storage after seven days of use without a visit to it. */
export const isClearedWhenAway = isSafari && !isInstalled;

/** Opens the browser's own question about installing. Only Chromium has one, for one use. */
export const askToInstall = signal<(() => void) | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  askToInstall.value = (): void => {
    askToInstall.value = null;
    void (event as Event & { prompt: () => Promise<unknown> }).prompt();
  };
});
