import { defineConfig } from "@playwright/test";

import { launchOptions } from "./tests/support/chromium.js";

// The limits only turn a hang into a failure: no test depends on speed.
export default defineConfig({
  testDir: "tests",
  outputDir: "../build/browser-tests",
  workers: 2,
  reporter: "list",
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions,
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
  },
});
