// Keeps up with what no event tells of.
import { useEffect, useRef } from "preact/hooks";

import { codeOf } from "../refusal";
import { type Loading, useLoaded } from "./loading";

export const passingFailures = ["unreachable", "busy", "internal", "rate_limited"];

/**
 * Loads again `everyMs` after each answer, while the tab shows. The last value outlasts a failure
 * that may pass, so that a dropped connection takes no form from the screen. A new `cue` loads
 * again as soon as the last request is answered, so a slow network still gets its answers.
 */
export function usePolled<T>(load: () => Promise<T>, everyMs: number, cue = ""): Loading<T> {
  const asked = useRef({ cue, isAnswered: true }).current;
  if (asked.isAnswered) asked.cue = cue;
  const ask = (): Promise<T> => {
    asked.isAnswered = false;
    return load().finally(() => (asked.isAnswered = true));
  };

  const { value, failure, reload } = useLoaded("", ask, asked.cue);
  const last = useRef(value);
  if (!passingFailures.includes(codeOf(failure) ?? "")) last.current = value;

  useEffect(() => {
    if (value === undefined && failure === undefined) return;

    // A hidden tab gets no frames.
    const timer = setTimeout(() => requestAnimationFrame(reload), everyMs);
    return () => clearTimeout(timer);
  }, [value, failure]);
  return { value: last.current, failure, reload };
}
