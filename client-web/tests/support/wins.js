// Wins over the computer, put on a device without playing them in its browser.
import { winOver } from "../../../tests/end-to-end/support/computer.js";

export async function pointsOf(server, name) {
  return (await server.rest().get(`/players/${name}`)).points;
}

/** An unsent win over Easy, as version 0.1.0 stored it. `owner` is a name, or null for the guest. */
export async function storedWin(server, owner, seed = 1) {
  const { edition, level, moves } = await winOver(server, "easy", { seed });
  return {
    id: `win${seed}`,
    rule: "freestyle",
    opening: "free",
    moves,
    choices: [],
    computer: { level, edition, seed, opens: false },
    points: 10,
    owner,
    result: { winner: "black", reason: "five", line: [] },
  };
}

/** Opens `path` on a device that has these finished games. */
export async function openWith(visitor, games, path = "history") {
  await visitor.store("unkept-games", games);
  await visitor.go(path);
}
