// The page's end of a worker that takes steps.
import { Refusal } from "../refusal";
import type { Answer, AnySteps } from "./steps";

export class Thread<Steps extends AnySteps> {
  private worker: Worker | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private fail: ((refusal: Refusal) => void) | null = null;

  constructor(
    private readonly makeWorker: () => Worker,
    private readonly onCount?: (count: number) => void,
  ) {}

  /** Questions take turns, and one whose `signal` is aborted before its turn is never asked. */
  ask<Name extends keyof Steps>(
    step: Name,
    inputs: Parameters<Steps[Name]>,
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Steps[Name]>>> {
    const answer = this.queue.then(() => {
      if (signal?.aborted) throw new Refusal("cancelled");
      return this.post<Awaited<ReturnType<Steps[Name]>>>(step, inputs);
    });
    this.queue = answer.catch(() => null);
    return answer;
  }

  start(): Worker {
    if (this.worker) return this.worker;

    this.worker = this.makeWorker();
    this.worker.onerror = (): void => this.stop("not_loaded");
    return this.worker;
  }

  /** Refuses the question in hand, and frees the worker's memory. The next one starts it afresh. */
  stop(code = "cancelled"): void {
    this.worker?.terminate();
    this.worker = null;
    this.fail?.(new Refusal(code));
  }

  private post<Output>(step: keyof Steps, inputs: unknown[]): Promise<Output> {
    return new Promise((resolve, reject) => {
      const worker = this.start();
      this.fail = reject;
      worker.onmessage = ({ data }: MessageEvent<Answer<Output>>): void => {
        if ("count" in data) this.onCount?.(data.count);
        else if ("error" in data) this.stop(data.error);
        else resolve(data.output);
      };
      worker.postMessage({ step, inputs });
    });
  }
}
