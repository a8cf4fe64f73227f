// Keeps workers busy with an inquiry, for as long as a component wants it and the page shows.
import { useEffect, useMemo, useState } from "preact/hooks";

import { ask, fetchStrongNetwork } from "../../../engine/engine";
import { pointsToTry } from "../../../engine/facts";
import { Inquiry } from "../../../engine/inquiry";
import { positionText } from "../../../engine/module";
import type { Goal } from "../../../engine/thinking";
import { moreCoresAfterMs, thinkingShownEveryMs } from "../../../limits";
import type { Position } from "../../../terms";
import { usePageVisible } from "../../../ui/hooks";
import { isStopped, mostCores, preferences } from "./preferences";

export interface Progress {
  inquiry: Inquiry;
  state: "thinking" | "stopped" | "done";
  /** The positions that all workers together visit in a second. */
  speed: number;
  failure?: unknown;
}

interface Run {
  inquiry: Inquiry;
  position: Position;
  goal: Goal;
  count: number;
  signal: AbortSignal;
}

/** Keeps one worker busy, and tells how many positions it visits in a second. */
async function work(run: Run, onSpeed: (speed: number) => void): Promise<void> {
  const { inquiry, position, goal, count, signal } = run;
  const startedAt = performance.now();
  let nodes = 0;

  while (!signal.aborted) {
    const searches = inquiry.take(count);
    if (searches.length === 0) return;

    const trials = await ask("examine", { position, goal, searches }, signal);
    inquiry.record(searches, trials);
    nodes += trials.reduce((sum, trial) => sum + trial.nodes, 0);
    onSpeed((1000 * nodes) / (performance.now() - startedAt));
  }
}

/** `count` is how many moves are wanted. A pause loses only the searches that were under way. */
export function useInquiry(position: Position, goal: Goal, count: number): Progress {
  const inquiry = useMemo(
    () => new Inquiry(goal, pointsToTry(position, goal)),
    [positionText(position), goal],
  );
  const isOn = usePageVisible() && !isStopped.value;
  const cores = Math.min(preferences.value.cores, mostCores);
  const [told, tell] = useState<Progress | null>(null);

  useEffect(() => {
    if (!isOn) return;

    const thinking = new AbortController();
    const run = { inquiry, position, goal, count, signal: thinking.signal };
    const speeds = Array<number>(cores).fill(0);
    let showing: number | undefined;

    const show = (state: Progress["state"], failure?: unknown): void => {
      clearTimeout(showing);
      showing = undefined;
      if (thinking.signal.aborted) return;

      tell({ inquiry, state, speed: speeds.reduce((a, b) => a + b), failure });
      if (state !== "thinking") thinking.abort();
    };
    const start = (core: number): Promise<void> =>
      work(run, (speed) => {
        speeds[core] = speed;
        showing ??= window.setTimeout(() => show("thinking"), thinkingShownEveryMs);
      });

    fetchStrongNetwork();
    show("thinking");
    // A player who is only stepping through a game starts no more than one worker for each move.
    const first = start(0);
    const settledIn = new Promise((resolve) => setTimeout(resolve, moreCoresAfterMs));
    const others = speeds.slice(1).map(async (_, index) => {
      await Promise.race([first, settledIn]);
      await start(index + 1);
    });
    Promise.all([first, ...others]).then(
      () => show("done"),
      (failure: unknown) => show("done", failure),
    );

    return () => {
      thinking.abort();
      inquiry.giveUpSearches();
    };
  }, [inquiry, count, cores, isOn]);

  const progress: Progress =
    told?.inquiry === inquiry ? told : { inquiry, state: "thinking", speed: 0 };
  return isOn || progress.state === "done" ? progress : { ...progress, state: "stopped" };
}
