// Lets a component follow one question to the engine.
import { useEffect, useState } from "preact/hooks";

import { ask } from "./engine";
import type { Input, Output, Task } from "./tasks";

export interface Thought<T extends Task> {
  /** The answer, or until `isDone` the latest draft of it. */
  value?: Output<T>;
  isDone?: boolean;
  failure?: unknown;
}

/** Asks unless `input` is null. A change to it, or the component's end, cancels the thinking. */
export function useThought<T extends Task>(task: T, input: Input<T> | null): Thought<T> {
  const key = JSON.stringify(input);
  const [thought, setThought] = useState<Thought<T> & { key?: string }>({});

  useEffect(() => {
    setThought({});
    if (input === null) return;

    const thinking = new AbortController();
    const tell = (news: Thought<T>): void => {
      if (!thinking.signal.aborted) setThought({ ...news, key });
    };
    ask(task, input, thinking.signal, (value) => tell({ value })).then(
      (value) => tell({ value, isDone: true }),
      (failure: unknown) => tell({ failure }),
    );
    return () => thinking.abort();
  }, [key]);

  return thought.key === key ? thought : {};
}
