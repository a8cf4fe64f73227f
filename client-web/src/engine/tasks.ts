// What the worker can be asked. A new task is an entry here and an export in wasm/.
import { masterThinksMs } from "../limits";
import { type Action, type Computer, type Game, rivalOf } from "../terms";
import { type Call, gameText } from "./module";
import { studyTasks } from "./study";
import { thinkingTasks } from "./thinking";

export const tasks = {
  act(call: Call, { game, computer }: { game: Game; computer: Computer }): Action {
    const { seed, edition } = computer;
    const rival = String(rivalOf(computer));
    return call("act", gameText(game), rival, seed, edition, masterThinksMs) as Action;
  },
  ...studyTasks,
  ...thinkingTasks,
};

export type Task = keyof typeof tasks;
export type Input<T extends Task> = Parameters<(typeof tasks)[T]>[1];
export type Output<T extends Task> = ReturnType<(typeof tasks)[T]>;

export interface Question<T extends Task = Task> {
  task: T;
  input: Input<T>;
  /** The strong network, for a worker that does not have it yet. */
  network?: Uint8Array;
}

/** A `draft` is what a long task has so far, and more will follow. */
export type Answer<T extends Task = Task> =
  { output: Output<T> } | { draft: Output<T> } | { error: string };
