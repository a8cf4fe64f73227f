// `sebaris bot`, with the project's own engine and with one that misbehaves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

import { eventually } from "../end-to-end/support/patience.js";
import { programPath, temporaryFolder } from "../end-to-end/support/programs.js";
import { PASSWORD, startServer } from "../end-to-end/support/server.js";
import { Device } from "./support/device.js";

const ENGINE = fileURLToPath(new URL("support/engine.js", import.meta.url));
const SWAP2_ENGINE = fileURLToPath(new URL("support/swap2-engine.sh", import.meta.url));
const OWN_ENGINE = programPath("pbrain-sebaris");
const LONG_CLOCK = { initial_s: 1800, increment_s: 0 };
/** Points that make no line, and that no engine wants. */
const ASIDE = "o15 m15 k15 i15 g15 e15 c15 a15 o13 m13 k13 i13 g13 e13 c13 a13".split(" ");

function plainEngine(...faults) {
  const folder = temporaryFolder();
  return {
    command: `exec "${process.execPath}" "${ENGINE}" "${folder}" ${faults.join(" ")}`,
    heard: () => readFileSync(path.join(folder, "heard"), "utf8"),
  };
}

async function deviceWithToken(server, fields = { bot: true }) {
  const account = { name: "robo", password: PASSWORD, ...fields };
  const { token } = await server.rest().post("/accounts", account);
  return new Device(server, { SEBARIS_TOKEN: token });
}

async function startBot(t, engine, ...options) {
  const server = await startServer(t, { "first-move-wait-s": 600 });
  const device = await deviceWithToken(server);
  const bot = device.start(t, ["bot", "--engine", engine, "--time-ms", 20, ...options]);

  await bot.sees(/robo is online/);
  return { server, bot, ana: await server.account("ana", { protocol: 2 }) };
}

async function challenge(player, terms = {}) {
  return (await player.ok("challenge", { name: "robo", color: "black", ...terms })).game;
}

/** The game's state once it has ended, or waits for the player. */
function turnOf(player, game) {
  return eventually("the bot's move", async () => {
    const state = await player.rest.get(`/games/${game}?protocol=2`);
    const isDue = state.status === "playing" && state[state.turn] === player.name;
    return (state.result || isDue) && state;
  });
}

/** Plays harmless moves until the game ends or has so many, and gives its state. */
async function playAside(player, game, { plies = Infinity, choice = "white" } = {}) {
  for (;;) {
    const state = await turnOf(player, game);
    if (state.result || state.moves.length >= plies) return state;

    if (state.phase.startsWith("choose")) {
      await player.ok("choose", { game, choice: state.phase === "choose" ? choice : "white" });
    } else {
      const at = ASIDE.find((each) => ![...state.moves, ...state.forbidden].includes(each));
      await player.ok("move", { game, ply: state.moves.length, at });
    }
  }
}

function assertBotWon(state) {
  assert.deepEqual([state[state.result.winner], state.result.reason], ["robo", "five"]);
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test("our engine wins several games at once, under each rule and clock and in Swap2", async (t) => {
  const { ana, bot } = await startBot(t, OWN_ENGINE);
  const games = [
    [{ rule: "freestyle", clock: LONG_CLOCK }],
    [{ rule: "standard", color: "white" }],
    [{ rule: "renju", color: "white", clock: { days: 3 } }],
    [{ opening: "swap2" }],
    [{ opening: "swap2", color: "white" }, { choice: "black" }],
    [{ opening: "swap2", color: "white", rule: "renju" }, { choice: "place_two" }],
  ];

  const play = async ([terms, style]) => playAside(ana, await challenge(ana, terms), style);
  (await Promise.all(games.map(play))).forEach(assertBotWon);
  assert.doesNotMatch(bot.output, /Starting it again|SWAP2BOARD/);
});

test("an engine is told the rule and the clock, but not the token, and ends with its game", async (t) => {
  const engine = plainEngine();
  const { ana } = await startBot(t, engine.command);
  const game = await challenge(ana, { rule: "renju", clock: LONG_CLOCK });
  assertBotWon(await playAside(ana, game));

  assert.match(engine.heard(), /token undefined\nSTART 15\nINFO rule 4\n/);
  assert.match(
    engine.heard(),
    /timeout_turn 20\nINFO timeout_match 1800000\nINFO time_left 1\d{6}\nBOARD\n14,14,2\nDONE\n[^]*TURN 12,14/,
  );
  const pids = [...engine.heard().matchAll(/^pid (\d+)/gm)].map(([, pid]) => Number(pid));
  await eventually("the engines to end", () => !pids.some(isRunning));
});

test("an engine without SWAP2BOARD plays Swap2 from either seat", async (t) => {
  const { ana, bot } = await startBot(t, plainEngine().command);

  for (const color of ["black", "white"]) {
    const game = await challenge(ana, { opening: "swap2", color });
    const state = await playAside(ana, game, { plies: 8 });
    assert.ok(state.moves.includes("a1"));
    await bot.sees(/Sebaris plays the opening/);
  }
});

test("an engine that wants the owners of SWAP2BOARD's stones makes its own choice", async (t) => {
  const { ana, bot } = await startBot(t, SWAP2_ENGINE);
  const game = await challenge(ana, { opening: "swap2" });

  assert.deepEqual((await playAside(ana, game, { plies: 3 })).choices, ["black"]);
  assert.doesNotMatch(bot.output, /Sebaris plays the opening/);
});

test("an engine that crashes, hangs or answers nonsense is started again", async (t) => {
  const faults = ["crash", "outside", "none", "occupied", "error", "none", "hang"];
  const { ana, bot } = await startBot(t, plainEngine(...faults).command);

  assertBotWon(await playAside(ana, await challenge(ana)));
  await bot.sees(/ended without[^]*"15,9+"[^]*"14,14"[^]*out of ideas[^]*did not answer in time/);
  assert.ok(!bot.output.includes("\x1b"));
});

test("after three failures over one move the bot gives up, and takes the rematch", async (t) => {
  const { ana } = await startBot(t, plainEngine("none", "crash", "crash", "crash").command);
  const game = await challenge(ana);
  assert.equal((await playAside(ana, game)).result.reason, "resign");

  await ana.ok("offer", { game, what: "rematch" });
  const { rematch } = await eventually("the rematch", async () => {
    const state = await ana.rest.get(`/games/${game}`);
    return state.rematch && state;
  });
  assertBotWon(await playAside(ana, rematch));
});

test("a timed game past --games is declined, and other games share the engines", async (t) => {
  const { server, ana, bot } = await startBot(t, plainEngine().command, "--games", 1);
  await turnOf(ana, await challenge(ana, { clock: LONG_CLOCK }));

  const ben = await server.account("ben");
  const refused = await challenge(ben, { clock: LONG_CLOCK });
  assert.equal((await turnOf(ben, refused)).result.reason, "aborted");
  await bot.sees(/Declined ben/);

  const play = async (player) => playAside(player, await challenge(player), { plies: 4 });
  for (const state of await Promise.all([ana, ben].map(play))) assert.equal(state.moves.length, 4);
});

test("a game goes on through a restart of the server, and offers are declined", async (t) => {
  const { server, ana, bot } = await startBot(t, plainEngine().command);
  const game = await challenge(ana);
  await playAside(ana, game, { plies: 2 });
  await ana.ok("offer", { game, what: "draw" });
  await eventually("the answer", async () => (await turnOf(ana, game)).offers.length === 0);

  await server.restart({ samePort: true });
  await bot.sees(/Reconnecting[^]*robo is online/);
  assertBotWon(await playAside(await server.player(ana.token), game));

  bot.signal("SIGTERM");
  await bot.ends(0);
});

test("a missing token, a person's account and a command that is no engine are refused", async (t) => {
  const server = await startServer(t);
  const command = ["bot", "--engine", OWN_ENGINE];
  await new Device(server).fails(2, /SEBARIS_TOKEN must hold/, command);
  await new Device(server, { SEBARIS_TOKEN: "guess" }).fails(1, /unknown to this server/, command);

  const person = await deviceWithToken(server, { name: "ana" });
  await person.fails(1, /ana is not marked as a bot/, command);

  const device = await deviceWithToken(server);
  await device.fails(1, /"true" does not start a Gomocup engine/, "bot --engine true");
  await device.fails(1, /Permission denied/, ["bot", "--engine", device.home]);
});

test("in Renju's openings Sebaris decides, and the engine plays from the sixth stone", async (t) => {
  const engine = plainEngine();
  const { ana } = await startBot(t, engine.command);

  for (const [opening, color] of [
    ["taraguchi10", "black"],
    ["soosyrv8", "white"],
  ]) {
    const game = await challenge(ana, { rule: "renju", opening, color });
    let state = await turnOf(ana, game);
    for (; state.phase !== "play"; state = await turnOf(ana, game)) {
      const { step, moves, phase, proposed, declared } = state;
      const ply = moves.length;
      if (phase.startsWith("swap")) await ana.ok("choose", { game, step, choice: state.turn });
      else if (phase === "declare") await ana.ok("declare", { game, step, count: 2 });
      else if (phase === "pick") await ana.ok("move", { game, ply, at: proposed[0] });
      else if (phase === "place") {
        const at = ["h8", "h9", "i9", "g7", "i7"].find((each) => !moves.includes(each));
        await ana.ok("move", { game, ply, at });
      } else {
        const points = ["a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1"].slice(0, declared);
        await ana.ok("propose", { game, step, points });
      }
    }
    assert.equal((await playAside(ana, game, { plies: 8 })).status, "playing");
    await ana.ok("resign", { game });
  }

  assert.doesNotMatch(engine.heard(), /BEGIN|SWAP2BOARD/);
  assert.equal(engine.heard().match(/BOARD\n(\d+,\d+,[12]\n){5,6}DONE/g).length, 2);
});
