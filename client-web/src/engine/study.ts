// The worker's tasks from common/learn, whose headers say what each field means.
import type { Color, Game, Move, Point, Position } from "../terms";
import { type Call, gameText, positionText } from "./module";

export type Shape =
  "open_three" | "double_three" | "four" | "four_three" | "double_four" | "open_four" | "five";

export interface Threat {
  color: Color;
  shape: Shape;
  stones: Point[];
  completions: Point[];
}

export interface Survey {
  mover: Color;
  winner: Color | null;
  isOver: boolean;
  line: Point[];
  forbidden: Point[];
  /** What the side that is not to move could not play. */
  forbiddenToOther: Point[];
  threats: Threat[];
}

export interface Hint {
  point: Point;
  reason: "makes_five" | "blocks_four" | "forces_win" | "blocks_three" | "attacks" | "builds";
  makes: Shape | null;
}

export interface Standing {
  blackChance: number;
  /** Who has five, or a proven win. */
  winner: Color | null;
  best: Point | null;
  made: Shape | null;
}

export interface TurningPoint {
  lapse:
    "missed_win" | "unanswered_four" | "unanswered_three" | "losing_move" | "mistake" | "slide";
  /** How many moves came before it, not counting set-up stones. */
  ply: number;
  color: Color;
  played: Move;
  better: Point;
  /** Even `better` leaves little chance. */
  isSlim: boolean;
  isLostAlready: boolean;
  line: Move[];
  punishment: Move[];
  threat: Threat | null;
  threatAt: Point | null;
}

export interface Review {
  /** One for each position, as far as the game is legal. They are done from the last. */
  steps: number;
  stepsDone: number;
  standings: Standing[];
  turningPoints: TurningPoint[];
  /** As puzzles, in the text that stores one. */
  missedWins: Record<Color, string[]>;
}

export type PuzzleTask = "win" | "defend";

export interface Marking {
  mark: "solved" | "right" | "wrong" | "illegal" | "stopped";
  reply: Move | null;
  punishment: Move[];
  makes: Shape | null;
}

interface Attempt {
  task: PuzzleTask;
  position: Position;
}

export const studyTasks = {
  survey(call: Call, position: Position): Survey {
    return call("survey", positionText(position)) as Survey;
  },

  hint(call: Call, position: Position): Hint {
    return call("hint", positionText(position)) as Hint;
  },

  review(
    call: Call,
    game: Game & { setup_plies?: number },
    report: (draft: Review) => void,
  ): Review {
    call("begin_review", gameText(game), game.setup_plies ?? 0);
    for (;;) {
      const review = call("step_review") as Review;
      if (review.stepsDone === review.steps) return review;
      report(review);
    }
  },

  mark(call: Call, { task, position, point }: Attempt & { point: Point }): Marking {
    return call("mark", task, positionText(position), point) as Marking;
  },

  answer(call: Call, { task, position }: Attempt): { point: Point } {
    return call("answer", task, positionText(position)) as { point: Point };
  },
};
