// Runs the examples in docs/for-programmers.md and bots.md as printed, but for the server's address.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { assertFields } from "../support/fields.js";
import { eventually } from "../support/patience.js";
import { outputOf, Program, ROOT, temporaryFolder } from "../support/programs.js";
import { PASSWORD, startServer } from "../support/server.js";

const DIRECT = { no_proxy: "*" };

/** The first block of that language under the heading. */
function example(server, file, heading, language) {
  const [, section] = readFileSync(path.join(ROOT, file), "utf8").split(`## ${heading}\n`);
  const [, code] = section.match(new RegExp("```" + language + "\n(.*?)```", "s"));

  assert.ok(code.includes("localhost:8080"));
  return code.replaceAll("localhost:8080", server.address);
}

/** As after `npm install ws`. */
function folderWithWs() {
  const folder = temporaryFolder();
  symlinkSync(path.join(ROOT, "tests/end-to-end/node_modules"), path.join(folder, "node_modules"));
  return folder;
}

async function startBot(t, server) {
  const cwd = folderWithWs();
  const script = example(server, "docs/bots.md", "Run the example", "sh");
  copyFileSync(path.join(ROOT, "docs/bot.mjs"), path.join(cwd, "bot.mjs"));

  // With exec, the signal that ends the test reaches the bot itself.
  const commands = script.replace(/^node /m, `exec "${process.execPath}" `);
  const bot = new Program("/bin/sh", ["-ec", commands], { cwd, env: DIRECT });
  t.after(() => bot.signal("SIGKILL"));
  await bot.prints(/Playing as stonebot/);
}

/** Plays far from the bot's stones until `isEnough`, and returns the state then. */
function playIdly(player, game, isEnough) {
  const edges = [..."acegikmo"].flatMap((column) => [`${column}1`, `${column}15`]);

  return eventually("the bot to play", async () => {
    const state = await player.rest.get(`/games/${game}`);
    const { status, moves, turn } = state;
    if (isEnough(state)) return state;

    if (status === "playing" && state[turn] === player.name) {
      const at = edges.find((point) => !moves.includes(point));
      await player.ok("move", { game, ply: moves.length, at });
    }
    return null;
  });
}

test("the guide's curl example registers and reads the leaderboard", async (t) => {
  const server = await startServer(t);
  const script = example(server, "docs/for-programmers.md", "Use the API", "sh");

  const output = await outputOf("/bin/sh", ["-ec", script], { env: DIRECT });

  assert.match(output, /"token":.*"entries":\[\]/s);
  await server.rest().post("/sessions", { name: "ana", password: PASSWORD });
});

test("the guide's WebSocket example gets a move from the computer", async (t) => {
  const server = await startServer(t);
  const file = path.join(folderWithWs(), "example.mjs");
  const beforeNode22 = 'globalThis.WebSocket ??= (await import("ws")).default;\n';
  writeFileSync(
    file,
    beforeNode22 + example(server, "docs/for-programmers.md", "Use the API", "js"),
  );

  assert.match(await outputOf(process.execPath, [file]), /^The computer answers [a-o]\d+$/);
});

test("the example bot outlives a crash, wins a challenge, and plays a rematch", async (t) => {
  const server = await startServer(t);
  await startBot(t, server);
  let ana = await server.account("ana");
  const { game } = await ana.ok("challenge", { name: "stonebot", color: "white", rule: "renju" });

  await playIdly(ana, game, ({ moves }) => moves.length >= 3);
  await server.kill();
  await server.start({ samePort: true });
  ana = await server.player(ana.token);

  const { result } = await playIdly(ana, game, (state) => state.result);
  assertFields(result, { winner: "black", reason: "five" });
  assertFields(await ana.rest.get("/players/stonebot"), { bot: true });

  await ana.ok("offer", { game, what: "rematch" });
  const rematch = await ana.next("started");
  await playIdly(ana, rematch.game, ({ moves }) => moves.length >= 2);
});

test("the example bot plays Swap2 from either side", async (t) => {
  const server = await startServer(t);
  await startBot(t, server);
  const guest = await server.guest();
  const challenge = { name: "stonebot", opening: "swap2" };

  const opened = await guest.ok("challenge", { ...challenge, color: "white" });
  await guest.next("moved", { game: opened.game, phase: "choose" });

  const { game } = await guest.ok("challenge", { ...challenge, color: "black" });
  const state = await playIdly(guest, game, ({ moves }) => moves.length >= 4);
  assertFields(state, { choices: ["white"], white: "stonebot" });
});
