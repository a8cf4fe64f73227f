// What the editor gives each panel beside its board.
import type { Mark } from "../../board/Picture";
import type { Move, Position } from "../../terms";

export interface PanelProps {
  /** The position on the board. Its moves are those that have been played to reach it. */
  position: Position;
  /** Whether it came by a move, and not by a step through the tree. */
  wasPlayed: boolean;
  /** Adds a line from this position to the tree, and shows its first move. */
  onPlay: (line: Move[]) => void;
  /** Adds lines from this position to the tree as one step of undo, and stays where it is. */
  onKeep: (lines: Move[][], comment: string) => void;
  /** What the panel draws on the board, in place of what it drew before. */
  onMarks: (marks: Mark[]) => void;
}
