// The games of tests/common/ai/signature, played by the WebAssembly modules.
import { readFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

import { gameText } from "../src/engine/module";
import { tasks } from "../src/engine/tasks";
import { loadModule } from "./support/modules.js";

const PINNED = new URL("../../tests/common/ai/signature/edition-1.txt", import.meta.url);
const RULES = ["freestyle", "standard", "renju"];
const LEVELS = ["easy", "normal", "expert"];
const MATCHES = RULES.flatMap((rule) =>
  LEVELS.flatMap((first) => LEVELS.map((second) => ({ rule, first, second }))),
);

function playOut(rules, engine, { rule, first, second }, seed) {
  const game = { rule, opening: seed % 4 === 0 ? "swap2" : "free", moves: [], choices: [] };

  for (;;) {
    const { result, turn, openerColor } = rules("judge", gameText(game));
    if (result) return game.moves.join("");

    const computer = { level: turn === openerColor ? first : second, seed, edition: 1 };
    const { move, choice } = tasks.act(engine, { game, computer });
    (move ? game.moves : game.choices).push(move ?? choice);
  }
}

for (const name of ["engine", "engine-simd"]) {
  test(`${name} plays edition 1 as pinned`, async () => {
    const [rules, engine] = await Promise.all(["rules", name].map(loadModule));
    const moves = MATCHES.map((match, index) => playOut(rules, engine, match, index + 1));

    const signature = Buffer.from(moves.join("")).reduce(
      (hash, letter) => Math.imul(hash ^ letter, 16777619) >>> 0,
      2166136261,
    );
    expect(signature).toBe(Number(readFileSync(PINNED, "utf8")));
  });
}
