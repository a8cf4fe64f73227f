// Runs the main tests in the system's Firefox, which Playwright drives through WebDriver BiDi.
import { defineConfig } from "@playwright/test";

import usual from "./playwright.config.js";
import { findProgram } from "./tests/support/system.js";

const advice = "Install Firefox, or name its program in SEBARIS_FIREFOX.";

export default defineConfig({
  ...usual,
  testMatch: ["board", "computer", "exercises", "online", "wins"].map((it) => `${it}.spec.js`),
  // docs/browser-code.md says why these are left out.
  grepInvert: [/\btap\b/, /while it has no verdict/, /two tabs send a win once/],
  use: {
    ...usual.use,
    browserName: "firefox",
    channel: "moz-firefox",
    // Taking one adds a style to the page, which Firefox reports as a breach of the policy.
    screenshot: "off",
    launchOptions: {
      executablePath:
        process.env.SEBARIS_FIREFOX ?? findProgram(["firefox-esr", "firefox"], advice),
      // It is cut off from all but this machine.
      firefoxUserPrefs: { "network.dns.disabled": true, "network.proxy.type": 0 },
    },
  },
});
