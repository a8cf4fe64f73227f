// The recorded games of tests/common/ai/editions, replayed by the WebAssembly modules.
import { readdirSync, readFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

import { gameText } from "../../src/engine/module";
import { tasks } from "../../src/engine/tasks";
import { loadModule } from "../support/modules.js";

const FOLDER = new URL("../../../tests/common/ai/editions/", import.meta.url);
const CHOICES = ["black", "white", "place_two"];

function recordedGames() {
  return readdirSync(FOLDER)
    .filter((file) => /^\d+\.txt$/.test(file))
    .flatMap((file) =>
      readFileSync(new URL(file, FOLDER), "utf8")
        .split("\n")
        .filter((line) => line && !line.startsWith("#"))
        .map((line) => ({ edition: Number.parseInt(file), line })),
    );
}

/** What each level does in one recorded game, beside what it did when it was recorded. */
function replay(rules, engine, { edition, line }) {
  const [rule, opening, size, seed, first, second, givenMoves, ...actions] = line.split(" ");
  const game = { rule, opening, size: Number(size), moves: [], choices: [] };
  const answers = [];

  for (const recorded of actions) {
    const { turn, openerColor } = rules("judge", gameText(game));
    const level = turn === openerColor ? first : second;

    if (level !== "person" && game.moves.length >= Number(givenMoves)) {
      const computer = { level, seed: Number(seed), edition };
      const { move, choice } = tasks.act(engine, { game, computer });
      answers.push({ seed, ply: game.moves.length, recorded, actual: move ?? choice });
    }
    (CHOICES.includes(recorded) ? game.choices : game.moves).push(recorded);
  }
  return answers;
}

for (const name of ["engine", "engine-simd"]) {
  test(`${name} plays every edition as recorded`, async () => {
    const [rules, engine] = await Promise.all(["rules", name].map(loadModule));
    const answers = recordedGames().flatMap((game) => replay(rules, engine, game));

    expect(answers.length).toBeGreaterThan(5000);
    expect(answers.filter(({ recorded, actual }) => actual !== recorded)).toEqual([]);
  });
}
