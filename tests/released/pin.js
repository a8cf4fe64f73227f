// Usage: node tests/released/pin.js FOLDER
// Pins the release whose programs are in FOLDER: makes its fixtures in tests/released/VERSION.
import { existsSync } from "node:fs";
import { test } from "node:test";

import { Release } from "./support/releases.js";

const LAST_UTC_HOUR = 23;

function refuse(cause) {
  console.error(cause);
  process.exit(2);
}

const [programs] = process.argv.slice(2);
if (!programs) refuse("Usage: node tests/released/pin.js FOLDER");
if (!existsSync(`${programs}/sebaris-server`)) refuse(`There is no sebaris-server in ${programs}.`);
if (new Date().getUTCHours() === LAST_UTC_HOUR) {
  refuse("Tests relive the hour of pinning, in which no week may end. Pin after midnight, UTC.");
}

// The harness reads this variable as it loads, so it is imported only afterwards.
process.env.SEBARIS_BIN = programs;
const { pinBrowserStorage, pinBrowserTraffic } = await import("./pinning/browser.js");
const { pinDatabase } = await import("./pinning/database.js");
const { pinInterface, versionOfPrograms } = await import("./pinning/interface.js");
const { pinTerminalHome, pinTerminalTraffic } = await import("./pinning/terminal.js");
const { postgresql, sqlite } = await import("./support/stored-server.js");

const release = new Release(await versionOfPrograms());
if (existsSync(release.folder)) refuse(`${release.folder} is there already, and never changes.`);

// As tests, these have their servers stopped and their failures reported.
test("the descriptions and the usage", () => pinInterface(release));
test("an SQLite file", (t) => pinDatabase(t, release, sqlite));
test("a PostgreSQL dump", (t) => pinDatabase(t, release, postgresql));
test("a terminal's home", (t) => pinTerminalHome(t, release));
test("a terminal's traffic", (t) => pinTerminalTraffic(t, release));
test("a browser's storage", (t) => pinBrowserStorage(t, release));
test("a browser's traffic", (t) => pinBrowserTraffic(t, release));
