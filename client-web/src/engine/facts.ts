// What common/learn can tell without a search. The page has its own copy of the engine for that,
// so a tap is judged at once even while the worker thinks.
import type { Point, Position } from "../terms";
import { loadEngine } from "./builds";
import { type Call, positionText } from "./module";
import type { Puzzle } from "./progress";
import { studyTasks, type Survey } from "./study";
import type { Goal } from "./thinking";

export type Tip = "centre" | "open_three" | "double_threat" | "attack_and_defend" | "better_end";

export type Exercise =
  | "open_in_centre"
  | "stay_close"
  | "make_three"
  | "make_open_four"
  | "make_five"
  | "block_three"
  | "block_split_three"
  | "make_four_three"
  | "make_double_three"
  | "block_with_three"
  | "block_with_four"
  | "block_near_own"
  | "block_and_build";

export interface Step {
  exercise: Exercise;
  position: Position;
  marked: Point[];
  /** The first is the one to show. */
  accepted: Point[];
}

export interface Lesson {
  tip: Tip;
  steps: Step[];
}

let call: Call;
let isLoaded = false;
let shipped: Puzzle[] | undefined;

/** The pages for study show only after this. */
export async function loadFacts(): Promise<void> {
  if (!isLoaded) call = await loadEngine();
  isLoaded = true;
}

/** Throws a `Refusal` if a stone is off the board or on another. */
export function survey(position: Position): Survey {
  return studyTasks.survey(call, position);
}

/** Throws a `Refusal` if the mover may not play there. */
export function requireLegal(position: Position, point: Point): void {
  call("allow", positionText(position), point);
}

export function pointsToTry(position: Position, goal: Goal): Point[] {
  return call("points_to_try", positionText(position), goal) as Point[];
}

/** Whether a game could have these stones and this mover, as a ranked level needs. */
export function isReachable(position: Position): boolean {
  return call("is_reachable", positionText(position)) as boolean;
}

export function lessons(): Lesson[] {
  return call("lessons") as Lesson[];
}

/** The easiest first. */
export function shippedPuzzles(): Puzzle[] {
  shipped ??= call("puzzles") as Puzzle[];
  return shipped;
}
