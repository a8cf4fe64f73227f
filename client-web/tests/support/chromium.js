// The system's Chromium, cut off from all but this machine.
import { findProgram } from "./system.js";

/** A name for this machine that browsers do not trust, like an address on a LAN. */
export const LAN_HOST = "club.test";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return findProgram(names, "Install Chromium, or name its program in SEBARIS_CHROMIUM.");
}

export const launchOptions = {
  executablePath: process.env.SEBARIS_CHROMIUM ?? findChromium(),
  args: [
    "--disable-gpu",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
};
