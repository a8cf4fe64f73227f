// The engine's thread. It answers one question at a time.
import simdUrl from "@wasm/engine-simd.wasm?url";
import portableUrl from "@wasm/engine.wasm?url";

import { codeOf } from "../refusal";
import { load } from "./module";
import { hasSimd } from "./simd";
import { type Answer, type Question, tasks } from "./tasks";

const engine = load(hasSimd() ? simdUrl : portableUrl);
// A failure to load is reported in the first answer.
engine.catch(() => null);

async function answer({ task, input }: Question): Promise<Answer> {
  try {
    return { output: tasks[task](await engine, input) };
  } catch (error) {
    return { error: codeOf(error) ?? "engine_failed" };
  }
}

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  void answer(data).then((it) => {
    postMessage(it);
  });
});
