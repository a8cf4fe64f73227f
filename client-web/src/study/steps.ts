// A worker's end of a `Thread`: it takes the steps that it is asked for.
import { codeOf } from "../refusal";
import { isOutOfMemory } from "./records/host";

export type AnySteps = Record<string, (...inputs: never[]) => unknown>;
/** A `count` of what has been done so far may come before the answer. */
export type Answer<Output> = { output: Output } | { error: string } | { count: number };

/** `faultOf` gives the code for a step's failure that has none of its own. */
export function serve<Steps extends AnySteps>(
  steps: Steps,
  ready: Promise<unknown>,
  faultOf: (step: keyof Steps) => string,
): void {
  // A failure to get ready is reported in the first answer.
  ready.catch(() => null);

  addEventListener("message", ({ data }: MessageEvent<{ step: string; inputs: never[] }>) => {
    const codeFor = (error: unknown): string =>
      codeOf(error) ?? (isOutOfMemory(error) ? "out_of_memory" : faultOf(data.step));
    ready
      .then(() => steps[data.step]?.(...data.inputs))
      .then(
        (output) => postMessage({ output }),
        (error: unknown) => postMessage({ error: codeFor(error) }),
      );
  });
}
