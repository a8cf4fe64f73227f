// The system's Chromium, cut off from all but this machine.
import { existsSync } from "node:fs";
import path from "node:path";

/** A name for this machine that browsers do not trust, like an address on a LAN. */
export const LAN_HOST = "club.test";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

function findChromium() {
  const candidates = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)),
    );
  const found = process.env.SEBARIS_CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error("Install Chromium, or name its program in SEBARIS_CHROMIUM.");
  return found;
}

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
};
