// How a position's moves are shared out among workers, with the real engine and no browser.
import { expect, test } from "@playwright/test";

import { Inquiry } from "../../src/engine/inquiry";
import { positionText } from "../../src/engine/module";
import { tasks } from "../../src/engine/tasks";
import { positionOf } from "../../src/terms";
import { loadModule } from "../support/modules.js";

/** In a `round`, each worker takes its searches before any answers. It returns them all. */
async function inquire(moves, goal, workerCount) {
  const workers = await Promise.all(Array(workerCount).fill("engine-simd").map(loadModule));
  const position = positionOf({ rule: "freestyle", moves: moves.split(" ") });
  const inquiry = new Inquiry(goal, workers[0]("points_to_try", positionText(position), goal));

  const round = (count) => {
    const shares = workers.map(() => inquiry.take(count));
    for (const [index, searches] of shares.entries()) {
      inquiry.record(searches, tasks.examine(workers[index], { position, goal, searches }));
    }
    return shares.flat();
  };
  return { inquiry, round };
}

test("workers never share a search, and the leaders get most of the work", async () => {
  const { inquiry, round } = await inquire("c3 d5 f4", "best", 3);
  while (inquiry.nodes < 400_000) {
    const points = round(3).map(({ point }) => point);
    expect(points.length).toBeGreaterThanOrEqual(3);
    expect(new Set(points).size).toBe(points.length);
  }

  expect(inquiry.trials).toHaveLength(222);
  expect(inquiry.leaders(8)).toHaveLength(8);
  for (const { nodes } of inquiry.leaders(3)) {
    expect(nodes).toBeGreaterThan(10 * inquiry.trials.at(-1).nodes);
  }
});

test("it ends once the moves that are wanted are proven to win", async () => {
  const { inquiry, round } = await inquire("h8 h9 i8 i9 j8 j9", "best", 2);
  while (round(2).length > 0);

  expect(inquiry.winner).toBe("black");
  expect(new Set(inquiry.leaders(2).map(({ point }) => point))).toEqual(new Set(["g8", "k8"]));
});

test("it ends once every move is proven to lose", async () => {
  const { inquiry, round } = await inquire("h8 a1 i8 a3 j8 a5 k8", "best", 2);
  while (round(3).length > 0);

  expect(inquiry.winner).toBe("black");
  expect(new Set(inquiry.trials.map(({ outlook }) => outlook))).toEqual(new Set(["loses"]));
});

test("searches that were given up are taken again", async () => {
  const { inquiry } = await inquire("c3 d5", "balanced", 1);
  const first = inquiry.take(1);
  expect(inquiry.take(1)).not.toEqual(first);

  inquiry.giveUpSearches();
  expect(inquiry.take(1)).toEqual(first);
});
