// Every page of the app, with something on it.
import { expect } from "@playwright/test";

import { submit, winOver } from "../../../tests/end-to-end/support/computer.js";
import { BLACK_WINS, seat } from "../../../tests/end-to-end/support/table.js";

const BLITZ = { initial_s: 1800, increment_s: 5 };

async function populate(server) {
  const [ana, ben, cora] = await Promise.all(
    ["ana", "ben", "cora"].map((it) => server.account(it)),
  );
  await submit(ben.rest, await winOver(server, "easy", { seed: 1 }));
  await submit(cora.rest, await winOver(server, "normal", { seed: 2 }));

  const ended = await seat(ana, ben, { rated: true, clock: BLITZ });
  await ended.play(BLACK_WINS);
  const live = await seat(ana, ben, { rated: true, clock: BLITZ, rule: "renju" });
  await live.play("h8 i9 i8 i10 g9 j9 g10 j10");

  const { game: invitation } = await cora.ok("create", {});
  await cora.ok("seek", { clock: BLITZ });
  return { ben, ended: ended.game, live: live.game, invitation };
}

const PLAIN_PAGES = {
  home: ["", "Carry on"],
  ladder: ["ladder", "won 1 of"],
  leaderboard: ["leaderboard", "cora"],
  ratings: ["leaderboard?board=rating", "Nobody is on"],
  profile: ["player/ana", "Won"],
  stranger: ["player/ben", "Lost"],
  account: ["account", "blocked nobody"],
  settings: ["settings", "Ready for"],
  help: ["help", "Other rules"],
  tips: ["help/tips", "open three"],
  openings: ["help/openings", "Kagetsu"],
  faq: ["help/faq", "Swap2"],
  teachers: ["help/teachers", "Hand out the cards"],
  "tournament-help": ["help/tournaments", "The three formats"],
  "websocket-reference": ["reference?websocket", "watch_lobby"],
  missing: ["nowhere", "Page not found"],
};

/** Takes `visitor`, who is on the home page, through the app. Calls `look(name)` at each stop. */
export async function tour(server, visitor, look) {
  const { ben, ended, live, invitation } = await populate(server);
  const stop = async (name, path, text) => {
    if (path !== null) await visitor.go(path);
    await expect(visitor.page.locator("body")).toContainText(text);
    await look(name);
  };

  await stop("first-visit", null, "Ready for offline use");
  await visitor.beatEasy();
  await stop("computer", null, "Waiting");
  await visitor.press("New game");
  await stop("new-game", null, "Full strength");
  await stop("register", "register", "Already registered");
  await stop("login", "login", "New here");
  await visitor.submitLogin("Log in", "ana");
  await stop("guest-wins", null, "Are these wins yours");
  await visitor.press("Add to my account");
  await expect(visitor.main).not.toContainText("Are these wins yours");
  if (await visitor.button("Menu").isVisible()) await visitor.press("Menu");
  await visitor.follow("History");
  await stop("history", null, "Counted");
  await visitor.follow(/Computer/);
  await stop("past-game", null, "You win");
  await visitor.go("two-players");
  await visitor.place("h8 i9 h9");
  await stop("two-players", null, "White to play");

  for (const [name, [path, text]] of Object.entries(PLAIN_PAGES)) await stop(name, path, text);
  await visitor.go("reference");
  await visitor.page.getByText("POST /accounts").click();
  await stop("reference", null, "name_taken");

  await stop("invited", `game/${invitation}`, "invites you");
  await stop("ended-game", `game/${ended}`, "You win");
  await visitor.go(`game/${live}`);
  await expect(visitor.status).toContainText("Your turn");
  await ben.ok("chat", { game: live, text: "Good luck, have fun" });
  await ben.ok("offer", { game: live, what: "draw" });
  await stop("live-game", null, "offers a draw");

  await ben.ok("challenge", { name: "ana", clock: BLITZ });
  await stop("lobby", "lobby", "challenges you");
  await visitor.press("Decline");
  await visitor.press("Invite by link");
  await stop("terms", null, "Minutes each");
  await visitor.answer("Make the link");
  await stop("invitation", null, "Send this link");
}
