// Asks the engine, which thinks in a worker so that the page never waits for it.
import { Refusal } from "../refusal";
import { hasSimd } from "./simd";
import { keptNetwork, strongNetwork } from "./strong-network";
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

/** Call it before a series of questions, so that a failed download is not tried again for each. */
export function fetchStrongNetwork(): void {
  if (hasSimd()) void strongNetwork();
}

/**
 * Every task that can use the strong network has it once it is kept, so that a puzzle is judged by
 * what found it. Without SIMD it is too slow to gain anything.
 */
async function networkFor({ task, input }: Question): Promise<Uint8Array | undefined> {
  if (!hasSimd()) return;
  if (task === "act") {
    return (input as Input<"act">).computer.level === "master" ? strongNetwork() : undefined;
  }

  const isMasters = task === "spar" && (input as Input<"spar">).level === "master";
  return isMasters || task === "review" ? strongNetwork() : keptNetwork();
}

/** A search cannot be interrupted from outside, so `signal` ends its worker. */
export async function ask<T extends Task>(
  task: T,
  input: Input<T>,
  signal: AbortSignal,
  onDraft?: (draft: Output<T>) => void,
): Promise<Output<T>> {
  const question: Question = { task, input };
  const network = await networkFor(question);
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
