// A tournament, its organiser and its players.
import { eventually } from "./patience.js";
import { BLACK_WINS, Table } from "./table.js";

export class Tournament {
  /** Made by the account `organiser`, and joined by `count` guests. */
  static async gather(server, organiser, count, fields = {}) {
    const body = { name: "Friday", format: "swiss", ...fields };
    const { id } = await organiser.rest.post("/tournaments", body);
    const made = new Tournament(id, organiser.rest);

    while (made.players.size < count) {
      const player = await server.guest();
      await player.rest.post(`${made.path}/players`);
      made.players.set(player.name, player);
    }
    return made;
  }

  constructor(id, rest) {
    Object.assign(this, { id, rest, path: `/tournaments/${id}`, players: new Map() });
  }

  read(part = "") {
    return this.rest.get(this.path + part);
  }

  /** Waits until the round is paired. */
  async pairings(round) {
    await eventually(`round ${round}`, async () => (await this.read()).round >= round);
    return (await this.read(`/rounds/${round}`)).pairings;
  }

  /** The first player makes five. */
  async play({ game, first, second }) {
    const table = new Table(game, this.players.get(first), this.players.get(second));
    for (const player of [table.black, table.white]) await player.ok("watch", { game });
    await table.play(BLACK_WINS);
  }
}
