// Putting a next version of the app behind a proxy, and waiting for it to take over.
import { expect } from "./fixtures.js";

/** `page` has one version ready for offline use, and is sent to look for the next. */
export async function offerNextVersion(page, { root, replaced }) {
  const versions = () => page.evaluate(() => caches.keys()).catch(() => []);
  const [version] = (await versions()).map((name) => name.split(" ").at(-1));
  const script = await (await fetch(`${root}service-worker.js`)).text();
  replaced.set("/service-worker.js", script.replace(version, "next"));

  const session = await page.context().newCDPSession(page);
  let versionId;
  session.on("ServiceWorker.workerVersionUpdated", (event) => {
    versionId ??= event.versions.find(({ status }) => status === "activated")?.versionId;
  });
  await session.send("ServiceWorker.enable");
  await expect.poll(() => versionId).toBeDefined();
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());

  // If a request reaches the old worker during the hand-over, Chromium waits until that worker stops
  // for being idle. Under a debugger it never does.
  const versionsOnceIdle = async () => {
    await session.send("ServiceWorker.stopWorker", { versionId });
    return versions();
  };
  return {
    versions,
    takesOver: () =>
      expect.poll(versionsOnceIdle, { intervals: [1000] }).toEqual([`sebaris ${root} next`]),
  };
}
