// Keeps up with what no event tells of.
import { useEffect, useRef } from "preact/hooks";

import { type Loading, useLoaded } from "./loading";

/**
 * Loads again `everyMs` after each answer, while the tab shows. A new `cue` loads again as soon as
 * the last request is answered, so a slow network still gets its answers.
 */
export function usePolled<T>(load: () => Promise<T>, everyMs: number, cue = ""): Loading<T> {
  const asked = useRef({ cue, isAnswered: true }).current;
  if (asked.isAnswered) asked.cue = cue;
  const ask = (): Promise<T> => {
    asked.isAnswered = false;
    return load().finally(() => (asked.isAnswered = true));
  };

  const { value, failure, reload } = useLoaded("", ask, asked.cue);

  useEffect(() => {
    if (value === undefined && failure === undefined) return;

    // A hidden tab gets no frames.
    const timer = setTimeout(() => requestAnimationFrame(reload), everyMs);
    return () => clearTimeout(timer);
  }, [value, failure]);
  return { value, failure, reload };
}
