// Uses the released browser app as a player would, and keeps its storage and its traffic.
import { createRequire } from "node:module";

import { launchOptions } from "../../../client-web/tests/support/chromium.js";
import { BLUNDERS, openPuzzle } from "../../../client-web/tests/support/study.js";
import { alternate, Visitor } from "../../../client-web/tests/support/visitor.js";
import { computerMove } from "../../end-to-end/support/computer.js";
import { PATIENCE_MS } from "../../end-to-end/support/patience.js";
import { BLACK_WINS } from "../../end-to-end/support/table.js";
import { sqlite } from "../support/stored-server.js";
import { Recorder } from "../support/traffic.js";

const require = createRequire(new URL("../../../client-web/package.json", import.meta.url));
const { chromium } = require("@playwright/test");

/** Returns a function that opens a page of the app at `url` in a browser profile of its own. */
async function launch(t, { url }) {
  const browser = await chromium.launch(launchOptions);
  t.after(() => browser.close());

  return async (path) => {
    const context = await browser.newContext({ baseURL: `${url}/`, locale: "en-GB" });
    context.setDefaultTimeout(PATIENCE_MS);
    // A service worker would hide requests from `page.route`.
    await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    return Visitor.open(context, path);
  };
}

function shows(visitor, text) {
  return visitor.main.getByText(text).first().waitFor();
}

async function study(visitor) {
  await visitor.go("two-players");
  await visitor.place(BLUNDERS);
  await visitor.press("Review");
  await shows(visitor, "1 missed win is now among your puzzles");

  await visitor.go("lessons/centre");
  for (const at of ["g7", "h7"]) {
    await visitor.place(at);
    await visitor.press(/Continue|Next lesson/);
  }

  const [five] = await openPuzzle(visitor, "win", 1);
  await visitor.place(five);
  await shows(visitor, "Solved!");
}

/** The guest's win, one that is counted, and one that the account could not send. */
async function winThrice(visitor) {
  await visitor.go("");
  await visitor.beatEasy();
  await visitor.logIn("bree");
  await visitor.press("Not mine");

  await visitor.go("");
  await visitor.beatEasy();
  await shows(visitor, "Counted");

  await visitor.page.route("**/results", (route) => route.abort());
  await visitor.go("");
  await visitor.beatEasy();
}

async function beginRatedGame(server, visitor) {
  const rival = await server.account("ben");
  const { game } = await rival.ok("create", { rated: true, color: "white" });
  await visitor.join(`${server.url}/game/${game}`);
  await visitor.place("h8");
  await rival.next("moved", { game, at: "h8" });
  await rival.ok("move", { game, ply: 1, at: "i9" });
  await visitor.stones.nth(1).waitFor();
  return game;
}

/** Returns the saved game against the computer, with one more move by each side. */
async function saveGames(visitor) {
  await visitor.go("");
  await visitor.press(/^Normal/);
  await visitor.place("h8");
  await visitor.stones.nth(1).waitFor();
  const moves = [...(await visitor.moves()), "a1"];

  await visitor.go("two-players");
  await visitor.press("New game");
  await visitor.choose("Renju");
  await visitor.choose("Swap2");
  await visitor.answer(/^Start/);
  await visitor.place("c3 d4 e3");

  const saved = await visitor.page.evaluate(() => localStorage["sebaris:/computer-game"]);
  return [...moves, await computerMove("normal", JSON.parse(saved).value.computer.seed, moves)];
}

export async function pinBrowserStorage(t, release) {
  const server = await sqlite.start(t);
  await server.register("bree");
  const visitor = await (await launch(t, server))("lobby");
  await visitor.page.waitForFunction(() => localStorage["sebaris:/guest"]);

  await study(visitor);
  await winThrice(visitor);
  const ratedGame = await beginRatedGame(server, visitor);
  const computerGame = await saveGames(visitor);

  await visitor.go("settings");
  await visitor.page.getByRole("switch", { name: /Move numbers/ }).check();
  await visitor.choose("Dark");
  await visitor.choose("Melayu");

  const { origins } = await visitor.page.context().storageState({ indexedDB: true });
  const [{ localStorage: values, indexedDB }] = origins;
  await server.stop();

  release.writeJson("browser/storage.json", { localStorage: values, indexedDB });
  sqlite.save(server.database, release, "browser");
  release.writeJson("browser/facts.json", { pinnedAt: new Date(), ratedGame, computerGame });
}

export async function pinBrowserTraffic(t, release) {
  const recorder = await Recorder.start(t, await sqlite.start(t));
  const visit = await launch(t, recorder);

  const ana = await visit("");
  await ana.register("ana");
  await ana.go("");
  await ana.beatEasy();
  await shows(ana, "Counted");

  const ben = await visit("lobby");
  await ben.register("ben");

  await ana.go("lobby");
  await ana.page.getByRole("switch", { name: "Rated" }).check();
  await ben.join(await ana.invite("Black"));
  await ana.page.getByLabel("Say something").fill("good luck");
  await ana.press("Send");
  await shows(ben, "good luck");
  await alternate(ana, ben, BLACK_WINS);
  await shows(ben, "You lose");

  await ben.press("Rematch");
  await ana.press("Accept");
  await ben.press("Abort");
  await shows(ana, "Aborted");

  for (const [path, text] of [
    ["leaderboard", "ana"],
    ["player/ben", "Freestyle · 1 game"],
  ]) {
    await ana.go(path);
    await shows(ana, text);
  }

  release.writeRecords("browser/traffic.jsonl", recorder.steps);
  await ana.page.context().browser().close();
}
