// A Sebaris bot. It accepts every challenge and rematch, and plays beside the longest line.
import WebSocket from "ws";

const { SEBARIS_SERVER = "http://localhost:8080", SEBARIS_TOKEN } = process.env;
const COLUMNS = "abcdefghijklmno";
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];
const RETRY_MS = 2000;

/**
 * The fields of a `state` event that this bot reads.
 * @typedef {{
 *   game: string, status: string, black: string, white: string, moves: string[],
 *   turn: "black" | "white", phase: string, forbidden: string[], takebacks: number,
 *   offers: { what: string }[]
 * }} State
 */

/** @type {Map<string, State>} */
const games = new Map();
/** @type {WebSocket} */
let socket;
let myName = "";

/**
 * Counts the stones of one colour, going out from a point. `parity` is 0 for Black, 1 for White.
 * @type {(moves: string[], parity: number, x: number, y: number, dx: number, dy: number) => number}
 */
function run(moves, parity, x, y, dx, dy) {
  const ply = moves.indexOf(`${COLUMNS[x + dx]}${y + dy}`);
  return ply % 2 === parity ? 1 + run(moves, parity, x + dx, y + dy, dx, dy) : 0;
}

/** @param {State} state */
function bestPoint({ moves, forbidden }) {
  let best = { at: "pass", score: -Infinity };

  for (let x = 0; x < 15; x++) {
    for (let y = 1; y <= 15; y++) {
      const at = COLUMNS[x] + y;
      if (moves.includes(at) || forbidden.includes(at)) continue;

      let score = -Math.hypot(x - 7, y - 8) / 10;
      for (const [dx, dy] of DIRECTIONS) {
        for (const parity of [0, 1]) {
          const length = run(moves, parity, x, y, dx, dy) + run(moves, parity, x, y, -dx, -dy);
          score += 10 ** length * (parity === moves.length % 2 ? 2 : 1);
        }
      }
      if (score > best.score) best = { at, score };
    }
  }
  return best.at;
}

/**
 * An answer repeats its command's id, so an id that is the command says what to send again.
 * @param {object} command
 */
function send(command) {
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify({ ...command, id: JSON.stringify(command) }));
}

/** @param {State} state */
function act(state) {
  const { game, status, turn, phase, moves, takebacks, offers } = state;
  const wantsRematch = offers.some(({ what }) => what === "rematch");
  if (wantsRematch) send({ type: "accept", game, what: "rematch" });

  if (status === "playing") games.set(game, state);
  if (status !== "playing" || state[turn] !== myName) return;

  if (phase.startsWith("choose")) send({ type: "choose", game, choice: "white" });
  else send({ type: "move", game, ply: moves.length, at: bestPoint(state), takebacks });
}

/** @type {Record<string, (message: any) => void>} */
const handlers = {
  ok({ name, games: unfinished }) {
    if (!name) return;

    myName = name;
    console.log(`Playing as ${name}`);
    unfinished.forEach((game) => send({ type: "watch", game }));
  },
  error({ id, code, message, retry_after_ms }) {
    console.error(`${code}: ${message}`);
    if (code === "unauthorized") process.exit(1);

    const waitMs = code === "busy" ? RETRY_MS : retry_after_ms;
    if (waitMs) setTimeout(send, waitMs, JSON.parse(id));
  },
  challenge: ({ game }) => send({ type: "join", game }),
  state: act,
  moved({ game, at, turn, phase, forbidden }) {
    const state = games.get(game);
    if (!state) return;

    act({ ...state, moves: [...state.moves, at], turn, phase, forbidden, offers: [] });
  },
  ended: ({ game }) => games.delete(game),
};

function connect() {
  socket = new WebSocket(`${SEBARIS_SERVER.replace(/\/$/, "")}/api/v1/ws`);

  socket.on("open", () => send({ type: "hello", token: SEBARIS_TOKEN }));
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    handlers[message.type]?.(message);
  });
  socket.on("error", (error) => console.error(`No connection: ${error.code ?? error.message}`));
  socket.on("close", () => setTimeout(connect, RETRY_MS));
}

connect();
