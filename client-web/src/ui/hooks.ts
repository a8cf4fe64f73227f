// What pages need to know about time and the screen.
import { useEffect, useState } from "preact/hooks";

/** `performance.now()`. While `isTicking`, the component renders again every `everyMs`. */
export function useNow(isTicking: boolean, everyMs: number): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!isTicking) return;
    const timer = setInterval(() => setTick(performance.now()), everyMs);
    return () => clearInterval(timer);
  }, [isTicking, everyMs]);
  return performance.now();
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    const look = (): void => setMatches(media.matches);
    media.addEventListener("change", look);
    return () => media.removeEventListener("change", look);
  }, [query]);
  return matches;
}
