// What pages need to know about time, the screen, and what is on it already.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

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

/** False while the tab is in the background, or the screen is off. */
export function usePageVisible(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const look = (): void => setVisible(!document.hidden);
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  return isVisible;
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

/**
 * Gives the last render's element again if its `looks` are the same, and Preact then skips it. That
 * keeps a tap quick however long the game is. `looks` must hold all that `draw` depends on.
 */
export function useKept(): (looks: string, draw: () => JSX.Element) => JSX.Element {
  const kept = useRef(new Map<string, JSX.Element>());
  const before = kept.current;
  const now = (kept.current = new Map<string, JSX.Element>());

  return (looks, draw) => {
    const element = before.get(looks) ?? draw();
    now.set(looks, element);
    return element;
  };
}
