// The engine's thread. It answers one question at a time.
import { codeOf } from "../refusal";
import { loadEngine } from "./builds";
import type { Call } from "./module";
import { type Answer, type Output, type Question, type Task, tasks } from "./tasks";

type Work = (call: Call, input: unknown, report: (draft: unknown) => void) => Output<Task>;

const engine = loadEngine();
// A failure to load is reported in the first answer.
engine.catch(() => null);

async function answer({ task, input, network }: Question): Promise<Answer> {
  try {
    const call = await engine;
    if (network) call("load_network", network, network.length);

    const report = (draft: unknown): void => postMessage({ draft });
    return { output: (tasks as Record<Task, Work>)[task](call, input, report) };
  } catch (error) {
    return { error: codeOf(error) ?? "engine_failed" };
  }
}

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  void answer(data).then((it) => {
    postMessage(it);
  });
});
