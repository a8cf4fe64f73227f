// Keeps up with what no event tells of.
import { useEffect, useRef } from "preact/hooks";

import { codeOf } from "../refusal";
import { type Loading, useLoaded } from "../ui/loading";

const passingFailures = ["unreachable", "busy", "internal", "rate_limited"];

/**
 * Loads again `everyMs` after each answer, while the tab shows. The last value outlasts a failure
 * that may pass, so that a dropped connection takes no form from the screen.
 */
export function usePolled<T>(load: () => Promise<T>, everyMs: number): Loading<T> {
  const { value, failure, reload } = useLoaded("", load);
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
