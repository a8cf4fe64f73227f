// A review that is under way, stopped or done.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import { missedEntry } from "../../engine/progress";
import type { Review } from "../../engine/study";
import { useThought } from "../../engine/thought";
import { addEntries } from "../../local/journals";
import { type Reviewed, reviewLink } from "../../positions/links";

export interface Reviewing {
  /** What is known so far. */
  review: Review | undefined;
  state: "working" | "stopped" | "done";
  failure: unknown;
  stop: () => void;
  restart: () => void;
}

/** So that Back, from the analysis board or a puzzle, need not wait. */
let latest: { game: string; review: Review } | undefined;

export function ownMissedWins({ own }: Reviewed, review: Review): string[] {
  return own.flatMap((color) => review.missedWins[color]);
}

export function useReviewing(game: Reviewed): Reviewing {
  const [isStopped, setStopped] = useState(false);
  const [failure, setFailure] = useState<unknown>(null);
  const [known] = useState(latest?.game === reviewLink(game) ? latest.review : undefined);
  const thought = useThought("review", known || isStopped ? null : game);
  const done = known ?? (thought.isDone ? thought.value : undefined);

  useLayoutEffect(() => {
    if (!done) return;
    latest = { game: reviewLink(game), review: done };
    addEntries(...ownMissedWins(game, done).map(missedEntry));
  }, [done]);

  useEffect(() => {
    if (!thought.failure) return;
    setFailure(thought.failure);
    setStopped(true);
  }, [thought.failure]);

  const restart = (): void => {
    setFailure(null);
    setStopped(false);
  };
  const state = done ? "done" : isStopped ? "stopped" : "working";
  return { review: done ?? thought.value, state, failure, stop: () => setStopped(true), restart };
}
