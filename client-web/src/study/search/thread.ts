// The page's end of the search's worker.
import { Refusal } from "../../refusal";
import type { Answer, Output, Steps } from "./worker";

export class Thread {
  private worker: Worker | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private fail: ((refusal: Refusal) => void) | null = null;

  /** `onCount` hears how many games of a file have been read. */
  constructor(private readonly onCount?: (games: number) => void) {}

  /** Questions take turns, and one whose `signal` is aborted before its turn is never asked. */
  ask<Name extends keyof Steps>(
    step: Name,
    inputs: Parameters<Steps[Name]>,
    signal?: AbortSignal,
  ): Promise<Output<Name>> {
    const answer = this.queue.then(() => {
      if (signal?.aborted) throw new Refusal("cancelled");
      return this.post(step, inputs);
    });
    this.queue = answer.catch(() => null);
    return answer;
  }

  start(): Worker {
    if (this.worker) return this.worker;

    this.worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.worker.onerror = (): void => this.stop("not_loaded");
    return this.worker;
  }

  /** Refuses the question in hand, and frees the worker's memory. The next one starts it afresh. */
  stop(code = "cancelled"): void {
    this.worker?.terminate();
    this.worker = null;
    this.fail?.(new Refusal(code));
  }

  private post<Name extends keyof Steps>(step: Name, inputs: unknown[]): Promise<Output<Name>> {
    return new Promise((resolve, reject) => {
      const worker = this.start();
      this.fail = reject;
      worker.onmessage = ({ data }: MessageEvent<Answer<Name>>): void => {
        if ("count" in data) this.onCount?.(data.count);
        else if ("error" in data) this.stop(data.error);
        else resolve(data.output);
      };
      worker.postMessage({ step, inputs });
    });
  }
}
