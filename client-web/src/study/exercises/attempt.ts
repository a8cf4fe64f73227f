// One go at a puzzle: the player's moves, the engine's marks for them, and its replies.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import { failedEntry, type Puzzle, solvedEntry } from "../../engine/progress";
import type { Marking } from "../../engine/study";
import { useThought } from "../../engine/thought";
import { shortestThoughtMs } from "../../limits";
import { addEntries } from "../../local/journals";
import { isPlayable, withMoves } from "../../positions/positions";
import { type Point, type Position, positionOf } from "../../terms";
import { notifyRefusal } from "../../ui/notices";

export interface Attempt {
  /** After the right moves so far and their replies. */
  position: Position;
  /** The move that is being marked, or that ended the attempt. */
  tried: Point | null;
  marking: Marking | undefined;
  /** A right move, once the player has asked for it. */
  answer: Point | undefined;
  wasHelped: boolean;
  /** Whether the player has made a wrong move or asked for help. */
  hasFailed: boolean;
  play: (point: Point) => void;
  takeBack: () => void;
  askForAnswer: () => void;
}

export function useAttempt(puzzle: Puzzle): Attempt {
  const { task } = puzzle;
  const [position, setPosition] = useState(positionOf(puzzle));
  const [tried, setTried] = useState<Point | null>(null);
  const [stuckAt, setStuckAt] = useState<Position | null>(null);
  const [hasFailed, setFailed] = useState(false);
  const marked = useThought("mark", tried ? { task, position, point: tried } : null);
  const answered = useThought("answer", stuckAt === position ? { task, position } : null);
  const marking = marked.value;
  const failure = marked.failure ?? answered.failure;

  const fail = (): void => {
    if (!hasFailed) addEntries(failedEntry(puzzle));
    setFailed(true);
  };

  // Before the page says "solved", so that leaving it at once loses nothing.
  useLayoutEffect(() => {
    if (marking?.mark === "solved" && !stuckAt) addEntries(solvedEntry(puzzle));
    if (marking?.mark === "wrong") fail();
    if (marking?.mark !== "right" || !tried) return;

    const timer = setTimeout(() => {
      setPosition(withMoves(position, tried, marking.reply ?? "pass"));
      setTried(null);
    }, shortestThoughtMs);
    return () => clearTimeout(timer);
  }, [marking]);

  useEffect(() => {
    if (!failure) return;
    notifyRefusal(failure);
    setTried(null);
  }, [failure]);

  const play = (point: Point): void => setTried(isPlayable(position, point) ? point : null);
  const askForAnswer = (): void => {
    fail();
    setTried(null);
    setStuckAt(position);
  };

  const help = { answer: answered.value?.point, wasHelped: stuckAt !== null, askForAnswer };
  return { position, tried, marking, hasFailed, play, takeBack: () => setTried(null), ...help };
}
