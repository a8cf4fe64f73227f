// The server replays a browser's wins natively, so every build must choose the same moves.
import { expect, test } from "@playwright/test";

import { outputOf } from "../../../tests/end-to-end/support/programs.js";
import { gameText } from "../../src/engine/module";
import { tasks } from "../../src/engine/tasks";
import { loadModule } from "../support/modules.js";

const POSITIONS = { easy: 340, normal: 340, expert: 340 };
const RULES = ["freestyle", "freestyle", "standard", "renju"];
const LONGEST_GAME = 60;

function nativeMove({ rule, moves }, { level, seed }) {
  return outputOf("sebaris", [
    "move",
    "--level",
    level,
    "--seed",
    seed,
    "--rule",
    rule,
    moves.join(" "),
  ]);
}

for (const [level, wanted] of Object.entries(POSITIONS)) {
  test(`${level} chooses as the native build does in ${wanted} positions`, async () => {
    const [rules, ...engines] = await Promise.all(
      ["rules", "engine", "engine-simd"].map(loadModule),
    );
    const seen = new Set();

    for (let round = 0; seen.size < wanted; round++) {
      const game = { rule: RULES[round % RULES.length], opening: "free", moves: [], choices: [] };
      const { edition } = rules("stakes", gameText(game), level);
      // Seeds cover all 32 bits, since JavaScript hands them over as signed.
      const computer = { level, edition, seed: Math.imul(round, 0x9e3779b9) >>> 0 };

      while (game.moves.length < LONGEST_GAME && !rules("judge", gameText(game)).result) {
        const native = nativeMove(game, computer);
        const chosen = engines.map((engine) => tasks.act(engine, { game, computer }).move);
        const move = await native;
        expect(chosen, `seed ${computer.seed}: ${gameText(game)}`).toEqual([move, move]);

        seen.add(gameText(game));
        game.moves.push(move);
      }
    }
  });
}

test("the modules refuse what is not a legal game", async () => {
  const [rules, engine] = await Promise.all(["rules", "engine"].map(loadModule));
  const game = { rule: "freestyle", opening: "free", moves: ["h8"], choices: [] };
  const judging = (change) => () => rules("judge", gameText({ ...game, ...change }));

  expect(judging({ moves: ["h8", "h8"] })).toThrow("occupied");
  expect(judging({ moves: ["p16"] })).toThrow("off_board");
  expect(judging({ choices: ["black"] })).toThrow("choice_not_allowed");
  expect(judging({ rule: "go" })).toThrow("bad_message");

  const computer = { level: "easy", seed: 1, edition: 9999 };
  expect(() => tasks.act(engine, { game, computer })).toThrow("unknown_edition");
});
