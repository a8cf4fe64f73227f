// Uses the released terminal as a player would, and keeps its files and its traffic.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";

import { Device, winningMoves } from "../../client-cli/support/device.js";
import { PASSWORD } from "../../end-to-end/support/server.js";
import { sqlite } from "../support/stored-server.js";
import { Recorder } from "../support/traffic.js";

const MISSED_FIVE = "h8 g8 i8 h9 j8 i9 k8 a1 o15 l8".split(" ");
const SAVED_SEED = 5;

async function study(device) {
  const [, answer] = /Hint: try (\w+)/.exec(await device.ok("puzzle", ["hint"]));
  await device.ok("puzzle", [answer]);
  await device.ok("lesson", ["h8", "next", "g7"]);
  await device.ok(["review", "--keep", "black", ...MISSED_FIVE]);
}

async function finishGames(device) {
  await device.beatEasy(1);
  await device.register("tina");
  await device.beatEasy(2);
  await device.ok("leaderboard");
  await device.ok("play --level normal --color white --seed 3", ["a1", "hint", "undo", "resign"]);
  await device.ok("play --two-players --rule renju", ["h8", "i9", "j10", "pass", "pass"]);
}

/** Returns the moves that will win the saved game against the computer. */
async function saveGames(device) {
  const [first, second, ...rest] = await winningMoves(SAVED_SEED);
  await device.ok(`play --level easy --color black --seed ${SAVED_SEED}`, [first, second]);
  await device.ok("play --two-players --rule renju --opening swap2", ["h8", "i9", "j8", "two"]);
  return rest;
}

export async function pinTerminalHome(t, release) {
  const server = await sqlite.start(t);
  const device = new Device(server);

  await finishGames(device);
  await study(device);

  await server.stop();
  await device.beatEasy(4);
  const restOfSavedGame = await saveGames(device);

  const [, malay] = /(\d+)\. Bahasa Melayu/.exec(await device.ok(""));
  await device.ok("", [malay]);

  const history = await device.json("history --json");
  const statuses = history.games.map(({ status }) => status);
  assert.deepEqual(statuses.sort(), ["accepted", null, null, "unsent", "unsent"]);

  cpSync(device.home, release.pathOf("terminal/home"), { recursive: true });
  sqlite.save(server.database, release, "terminal");
  release.writeJson("terminal/facts.json", {
    pinnedAt: new Date(),
    url: server.url,
    restOfSavedGame,
    history,
  });
}

/** A challenge, Swap2, chat, a takeback, a declined draw and five in a row. */
async function playRatedGame(t, recorder, ana, ben) {
  const terms = "--rated --clock 30+5 --rule renju --opening swap2";
  const opener = ana.start(t, `online challenge ben --color black ${terms}`);
  await opener.sees(/Waiting for ben/);
  const { game } = recorder.steps.findLast(({ answer }) => answer?.game).answer;
  const other = ben.start(t, `online join ${game}`);
  await Promise.all([opener, other].map((client) => client.sees(/You are playing/)));

  const say = async (from, line, heard) => {
    from.type(line);
    await (from === opener ? other : opener).sees(heard);
  };
  const place = async (from, at) => {
    from.type(at);
    await Promise.all([opener, other].map((client) => client.sees(new RegExp(`plays ${at}`))));
  };

  for (const at of ["d8", "d9", "e8"]) await place(opener, at);
  await say(other, "white", /takes White/);
  await say(opener, "say good luck", /good luck/);
  await place(other, "a1");
  await say(other, "takeback", /asks for a takeback/);
  await say(opener, "accept", /taken back|Your move/);
  await place(other, "e9");
  await say(other, "draw", /offers a draw/);
  await say(opener, "decline", /was declined/);
  for (const [ply, at] of ["f8", "f9", "g8", "g9", "h8"].entries()) {
    await place(ply % 2 === 0 ? opener : other, at);
  }

  for (const client of [opener, other]) {
    await client.sees(/You (win|lose)/);
    client.closeInput();
    await client.ends();
  }
}

export async function pinTerminalTraffic(t, release) {
  const recorder = await Recorder.start(t, await sqlite.start(t));
  const [ana, ben] = [new Device(recorder), new Device(recorder)];
  await ana.register("ana");
  await ben.register("ben");

  await ana.beatEasy(1);
  await ana.ok("sync");

  const seeker = ana.start(t, "online seek --rated --clock 5+3");
  await seeker.sees(/Looking for an opponent/);
  await ben.ok("online lobby");
  seeker.type("quit");
  await seeker.ends();

  await playRatedGame(t, recorder, ana, ben);

  for (const command of [
    "leaderboard --me",
    "profile",
    "games",
    "token create board",
    "token list",
    "block ben",
    "block",
    "unblock ben",
    "account export",
    "logout",
  ]) {
    await ana.ok(command);
  }
  await ana.fails(1, /Wrong name or password/, "login ana --password-stdin", ["not the password"]);
  await ana.logIn("ana");
  await ana.ok("account password --password-stdin", [PASSWORD, "six in a row"]);

  release.writeRecords("terminal/traffic.jsonl", recorder.steps);
}
