// What was played in a position, as `sebaris search` and the server's explorer give it.
import type { Move } from "../../terms";

export interface ExplorerReply {
  at: Move;
  games: number;
  black: number;
  white: number;
  draws: number;
}

export interface ExploredPosition {
  games: number;
  replies: ExplorerReply[];
}
