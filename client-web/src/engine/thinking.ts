// The worker's tasks for the engine's panel. The headers of common/learn say what each field means.
import { masterThinksMs } from "../limits";
import type { Color, Level, Move, Point, Position } from "../terms";
import { type Call, positionText } from "./module";
import type { Shape } from "./study";

export const goals = ["best", "defences", "balanced", "fifths"] as const;

export type Goal = (typeof goals)[number];
export type Outlook = "holds" | "unknown" | "loses";

export interface Trial {
  point: Point;
  /** The mover's chance, in per cent. Only a proof makes it 0 or 100. */
  chance: number;
  makes: Shape | null;
  line: Move[];
  merit: number;
  outlook: Outlook;
  isSettled: boolean;
  winner: Color | null;
  depth: number;
  nodes: number;
}

export interface Search {
  /** Null for a search of all moves, which answers with the best. */
  point: Point | null;
  nodes: number;
}

export interface Proof {
  winner: Color;
  lines: Move[][];
}

interface Examination {
  position: Position;
  goal: Goal;
  searches: Search[];
}

interface Sparring {
  position: Position;
  level: Level;
  seed: number;
}

export const thinkingTasks = {
  examine(call: Call, { position, goal, searches }: Examination): Trial[] {
    const text = positionText(position);
    return searches.map(
      ({ point, nodes }) => call("examine", text, goal, point ?? "", nodes) as Trial,
    );
  },

  prove(call: Call, { position, nodes }: { position: Position; nodes: number }): Proof | null {
    return call("prove", positionText(position), nodes) as Proof | null;
  },

  threatenedWin(call: Call, position: Position): Move[] {
    return call("threatened_win", positionText(position)) as Move[];
  },

  spar(call: Call, { position, level, seed }: Sparring): Move {
    return call("spar", positionText(position), level, seed, masterThinksMs) as Move;
  },
};
