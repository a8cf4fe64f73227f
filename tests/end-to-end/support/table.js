// Two players at one game.
import assert from "node:assert/strict";

/** Black makes five on the eighth row, from d8 to h8. */
export const BLACK_WINS = "d8 d9 e8 e9 f8 f9 g8 g9 h8";

export class Table {
  /** `black` and `white` are players. A test that changes sides or sockets sets them again. */
  constructor(game, black, white) {
    this.game = game;
    this.black = black;
    this.white = white;
  }

  state() {
    return this.black.rest.get(`/games/${this.game}?protocol=2`);
  }

  /** Makes moves such as `h8 i9`, in turn or all `by` one player. Returns the last `moved`. */
  async play(moves, by) {
    const { game } = this;
    let ply = (await this.state()).moves.length;
    let moved;

    for (const at of moves.split(" ")) {
      const player = by ?? (ply % 2 === 0 ? this.black : this.white);
      await player.ok("move", { game, ply, at });
      moved = await player.next("moved", { game, ply, at });
      ply++;
    }
    return moved;
  }

  /** Waits until both players have heard of the end, and returns that event. */
  async ended() {
    const { game } = this;
    const ended = await this.black.next("ended", { game });

    assert.deepEqual(await this.white.next("ended", { game }), ended);
    return ended;
  }
}

/** `black` invites and `white` joins. Returns once both have seen the game begin. */
export async function seat(black, white, terms = {}) {
  const { game } = await black.ok("create", { color: "black", ...terms });
  await white.ok("join", { game });

  await black.next("state", { game, status: "playing" });
  await white.next("state", { game, status: "playing" });
  return new Table(game, black, white);
}

export async function seatGuests(server, terms) {
  return seat(await server.guest(), await server.guest(), terms);
}

export async function seatAccounts(server, terms) {
  return seat(await server.account("ana"), await server.account("ben"), terms);
}
