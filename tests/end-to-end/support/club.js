// Load for the tests of faults: pairs who play and send wins as fast as the server answers, and who
// remember all that it has told them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { EventEmitter, once } from "node:events";

import { colorAt, verdictOn } from "./computer.js";
import { assertIntact } from "./database.js";
import { assertBetween, assertFields } from "./fields.js";
import { inTime, sleep } from "./patience.js";
import { programPath } from "./programs.js";
import { BLACK_WINS } from "./table.js";

export const MOVES = BLACK_WINS.split(" ");

const GUEST_PAIRS = 3;
const POINTS_A_WIN = 10;
const RETRY_MS = 50;

let easyWins = [];

function easyWin(number) {
  if (number >= easyWins.length) {
    const count = String(Math.max(2 * number, 32));
    const lines = String(execFileSync(programPath("../tests/bin/easy_wins"), [count]));
    easyWins = lines.trim().split("\n").map(JSON.parse);
  }
  return easyWins[number];
}

class Busy extends Error {}

function isLostConnection({ message, code }) {
  return message.startsWith("closed") || ["ECONNRESET", "ECONNREFUSED", "EPIPE"].includes(code);
}

async function command(player, type, fields) {
  const answer = await player.send(type, fields);
  if (answer.code === "busy") throw new Busy();

  assert.equal(answer.type, "ok", `${type} got ${JSON.stringify(answer)}`);
  return answer;
}

/** Plays one game after another, and after each sends a win over the computer. */
class Pair {
  /** Each `{id, joined, plies, result}`, as far as the server has acknowledged it. */
  games = [];
  isRefused = false;

  #pointsSeen = 0;
  #audited = 0;
  #win = null;
  #isCreating = false;

  constructor(black, white, { rated, takeWin }) {
    Object.assign(this, { black, white, rated, takeWin });
  }

  /** Does the next thing. After a refusal or a lost answer, that is the same thing again. */
  async step() {
    const game = this.games.at(-1);

    if (!game || game.result) {
      const terms = { color: "black", rated: this.rated, key: `game ${this.games.length}` };
      this.#isCreating = true;
      this.games.push({ id: (await command(this.black, "create", terms)).game, plies: 0 });
      this.#isCreating = false;
    } else if (!game.joined) {
      await command(this.white, "join", { game: game.id });
      game.joined = true;
    } else if (game.plies < MOVES.length) {
      const ply = game.plies;
      await command(this[colorAt(ply)], "move", { game: game.id, ply, at: MOVES[ply] });
      game.plies++;
      if (ply === 0) await this.#notePoints();
    } else {
      game.result = await this.#sendWin();
    }
  }

  /** A game that was asked for counts as begun: the server may have made it, and lost the answer. */
  async finishGame() {
    while (this.#isCreating || !this.games.at(-1)?.result) await this.step();
  }

  async reconnect(server) {
    const game = this.games.at(-1)?.id;

    for (const color of ["black", "white"]) {
      this[color] = await server.player(this[color].token);
      if (game) await this[color].ok("watch", { game });
    }
  }

  /** Checks the games that may have changed since the last audit. */
  async audit(mostUnacknowledged) {
    const { rest } = this.black;

    for (const game of this.games.slice(this.#audited)) {
      await this.#auditGame(game, mostUnacknowledged);
      if (game.result) await rest.get(`/results/${game.result}`);
    }
    this.#audited = Math.max(this.games.length - 1, 0);

    const { points } = await rest.get("/me");
    const mostWins = this.games.filter(({ result }) => result).length + mostUnacknowledged;
    assertBetween(points, this.#pointsSeen, mostWins * POINTS_A_WIN, "the sum of points");
  }

  /** With every game finished: each was played, rated and paid exactly once. */
  async auditAll() {
    const { rest } = this.black;
    const count = this.games.length;

    for (const game of this.games) {
      await this.#auditGame(game, 0);
      assertFields(await verdictOn(rest, game.result), { status: "accepted" });
    }

    const { points, wins, ratings } = await rest.get("/me");
    assert.deepEqual([points, wins.easy], [count * POINTS_A_WIN, count]);
    assert.equal(ratings[0]?.games, this.rated ? count : undefined);
    assert.deepEqual((await this.black.ok("hello")).games, []);
  }

  async #auditGame({ id, joined, plies }, mostUnacknowledged) {
    const { moves, status, seq } = await this.black.rest.get(`/games/${id}`);
    const heard = [this.black, this.white].flatMap(({ messages }) => messages);

    assertBetween(moves.length, plies, plies + mostUnacknowledged, "the number of stored moves");
    assert.deepEqual(moves, MOVES.slice(0, moves.length));
    if (joined) assert.equal(status, moves.length === MOVES.length ? "ended" : "playing");
    assert.deepEqual(
      heard.filter((event) => event.game === id && event.seq > seq),
      [],
      "an event was sent that is not stored",
    );
  }

  async #notePoints() {
    const { status, body, text } = await this.black.rest.request("GET", "/me");
    if (status === 503) return;

    assert.equal(status, 200, text);
    this.#pointsSeen = body.points;
  }

  async #sendWin() {
    this.#win ??= this.takeWin();
    const { status, body, text } = await this.black.rest.request("POST", "/results", this.#win);
    if (status === 503) throw new Busy();

    assert.ok(status < 300, `a win got ${status} ${text}`);
    this.#win = null;
    return body.id;
  }
}

export class Club {
  /** How many commands and wins the server has acknowledged. */
  steps = 0;

  #server;
  #changes = new EventEmitter();
  #loops = [];
  #isPlaying = false;
  #fault = null;

  /** The first pair are the accounts ana and ben, who play rated games. The rest are guests. */
  static async open(server) {
    let winsTaken = 0;
    const takeWin = () => easyWin(winsTaken++);

    const accounts = await Promise.all([server.account("ana"), server.account("ben")]);
    const pairs = [new Pair(...accounts, { rated: true, takeWin })];
    for (let count = 0; count < GUEST_PAIRS; count++) {
      pairs.push(new Pair(await server.guest(), await server.guest(), { rated: false, takeWin }));
    }
    return new Club(server, pairs);
  }

  constructor(server, pairs) {
    this.#server = server;
    this.pairs = pairs;
  }

  /** Returns after `steps` more, with play going on. */
  play(steps) {
    const goal = this.steps + steps;
    return this.#playUntil(`${steps} steps of play`, () => this.steps >= goal);
  }

  /** Returns once every pair has been told `busy`. They go on trying. */
  playUntilRefused() {
    return this.#playUntil("refusals", () => this.pairs.every(({ isRefused }) => isRefused));
  }

  async playUntilCutOff() {
    this.#begin();
    await inTime(Promise.all(this.#loops), "the server to die");
    await this.pause();
  }

  /** Nothing new is sent from now on. Returns when all that was sent is answered or cut off. */
  async pause() {
    this.#isPlaying = false;
    await Promise.all(this.#loops);
    if (this.#fault) throw this.#fault;
  }

  /** All that anyone was told is stored. While the server lives, nothing else is. */
  async audit({ afterCrash = false } = {}) {
    await Promise.all(this.pairs.map((pair) => pair.audit(afterCrash ? 1 : 0)));
    assertIntact(this.#server.database);
  }

  /** Starts the server, which has died, audits it before anyone can repeat a thing, and returns. */
  async comeBack() {
    await this.pause();
    await this.#server.start();
    await this.reconnect();
  }

  /** Audits a server that may have lost some answers, and gives everyone new sockets. */
  async reconnect() {
    await this.audit({ afterCrash: true });
    await Promise.all(this.pairs.map((pair) => pair.reconnect(this.#server)));
  }

  /** Finishes the games in hand, and audits everything from the first move on. */
  async finish() {
    await this.pause();
    await Promise.all(this.pairs.map((pair) => pair.finishGame().then(() => pair.auditAll())));

    const [{ games }] = this.pairs;
    const { entries } = await this.#server.rest().get("/leaderboard");
    assertFields(entries[0], { name: "ana", points: games.length * POINTS_A_WIN });
    assertIntact(this.#server.database);
  }

  #begin() {
    if (this.#isPlaying) return;

    this.#isPlaying = true;
    this.#loops = this.pairs.map((pair) => this.#keepPlaying(pair));
  }

  #playUntil(what, isDone) {
    const watch = async () => {
      while (!this.#fault && !isDone()) await once(this.#changes, "change");
      if (this.#fault) throw this.#fault;
    };

    this.#begin();
    return inTime(watch(), () => `${what}, with this log:\n${this.#server.log}`);
  }

  async #keepPlaying(pair) {
    while (this.#isPlaying) {
      try {
        await pair.step();
        pair.isRefused = false;
        this.steps++;
      } catch (error) {
        if (isLostConnection(error)) return;

        pair.isRefused = error instanceof Busy;
        if (!pair.isRefused) [this.#fault, this.#isPlaying] = [this.#fault ?? error, false];
      }

      this.#changes.emit("change");
      if (pair.isRefused) await sleep(RETRY_MS);
    }
  }
}
