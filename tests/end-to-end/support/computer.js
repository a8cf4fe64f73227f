// Real wins over the computer. They are played afresh, so they hold whatever the engine's play is.
import { eventually } from "./patience.js";
import { outputOf } from "./programs.js";

/** The cheapest level that beats each one often enough. */
const STRONGER = { easy: "normal", normal: "expert", expert: "expert" };
const SHORTEST_WIN_PLIES = 9;
const MOST_TRIES = 40;

const wins = new Map();

export function colorAt(ply) {
  return ply % 2 === 0 ? "black" : "white";
}

export function computerMove(level, seed, moves) {
  return outputOf("sebaris", ["move", "--level", level, "--seed", seed, moves.join("")]);
}

export async function judge(moves, rule = "freestyle") {
  return JSON.parse(await outputOf("sebaris", ["judge", "--rule", rule, moves.join(" ")]));
}

async function playOut(level, color, seed, playerSeed) {
  const moves = [];

  for (;;) {
    const isPlayer = colorAt(moves.length) === color;
    const [who, its] = isPlayer ? [STRONGER[level], playerSeed] : [level, seed];
    moves.push(await computerMove(who, its, moves));
    if (moves.length < SHORTEST_WIN_PLIES) continue;

    const { status, winner } = await judge(moves);
    if (status === "ended") return winner === color ? moves : null;
  }
}

async function findWin(level, color, seed, variant) {
  for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
    const playerSeed = ((seed % 1000) * 100 + variant) * MOST_TRIES + attempt;
    const moves = await playOut(level, color, seed, playerSeed);
    if (moves) return moves;
  }
  throw new Error(`${STRONGER[level]} cannot beat ${level} with the seed ${seed}`);
}

/** A body for `POST /results`. Another `variant` plays the same seed differently. */
export async function winOver(server, level, { seed = 1, color = "black", variant = 0 } = {}) {
  const key = [level, color, seed, variant].join();
  if (!wins.has(key)) wins.set(key, findWin(level, color, seed, variant));

  const moves = await wins.get(key);
  const { edition } = await server.rest().get("/info");
  return { edition, level, color, seed, moves: [...moves] };
}

/** Waits until the result is no longer pending, and returns it. */
export function verdictOn(rest, id) {
  return eventually(`a verdict on ${id}`, async () => {
    const result = await rest.get(`/results/${id}`);
    return result.status !== "pending" && result;
  });
}

/** Sends a win, and returns the verdict. */
export async function submit(rest, win) {
  const { id } = await rest.post("/results", win);
  return verdictOn(rest, id);
}

/** Plays hosted games until one is won, and returns that game's state. */
export async function winHosted(player, level, color = "black") {
  for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
    const { game } = await player.ok("create", { computer: level, color });
    const state = await playHosted(player, game, color, STRONGER[level], attempt);
    if (state.result.winner === color) return state;
  }
  throw new Error(`${STRONGER[level]} cannot beat the hosted ${level}`);
}

async function playHosted(player, game, color, level, seed) {
  for (;;) {
    const state = await eventually("the computer's move", async () => {
      const now = await player.rest.get(`/games/${game}`);
      return (now.result || now.turn === color) && now;
    });
    if (state.result) return state;

    const at = await computerMove(level, seed, state.moves);
    await player.ok("move", { game, ply: state.moves.length, at });
  }
}
