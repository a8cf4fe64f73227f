// Asks the engine, which thinks in a worker so that the page never waits for it.
import { Refusal } from "../refusal";
import { hasSimd } from "./simd";
import { strongNetwork } from "./strong-network";
import type { Answer, Input, Output, Question, Task } from "./tasks";

let idle: Worker | null = null;
const networksSent = new WeakMap<Worker, Uint8Array>();

function hire(): Worker {
  const worker = idle ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onerror = (): void => {
    if (idle === worker) idle = null;
  };
  idle = null;
  return worker;
}

function release(worker: Worker): void {
  if (idle) worker.terminate();
  else idle = worker;
}

/** Loads the engine ahead of its first question. */
export function warmUp(): void {
  release(hire());
}

/** Without SIMD the strong network is too slow to gain anything. */
function needsStrongNetwork({ task, input }: Question): boolean {
  if (!hasSimd()) return false;
  if (task === "act") return (input as Input<"act">).computer.level === "master";
  return task === "analyse" || task === "review";
}

/** A search cannot be interrupted from outside, so `signal` ends its worker. */
export async function ask<T extends Task>(
  task: T,
  input: Input<T>,
  signal: AbortSignal,
  onDraft?: (draft: Output<T>) => void,
): Promise<Output<T>> {
  const question: Question = { task, input };
  const network = needsStrongNetwork(question) ? await strongNetwork() : undefined;
  if (signal.aborted) throw new Refusal("cancelled");

  const worker = hire();
  if (network && networksSent.get(worker) !== network) {
    networksSent.set(worker, network);
    question.network = network;
  }

  return new Promise((resolve, reject) => {
    const answered = new AbortController();
    const whileAsking = { signal: answered.signal };
    const fail = (code: string): void => {
      answered.abort();
      worker.terminate();
      reject(new Refusal(code));
    };
    const hear = ({ data }: MessageEvent<Answer<T>>): void => {
      if ("draft" in data) {
        onDraft?.(data.draft);
        return;
      }
      if ("error" in data) {
        fail(data.error);
        return;
      }
      answered.abort();
      release(worker);
      resolve(data.output);
    };

    signal.addEventListener("abort", fail.bind(null, "cancelled"), whileAsking);
    worker.addEventListener("error", fail.bind(null, "not_loaded"), whileAsking);
    worker.addEventListener("message", hear, whileAsking);
    worker.postMessage(question);
  });
}
