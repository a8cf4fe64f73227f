// Which of a study's lines a player has yet to play from memory.
import type { Move } from "../../../terms";

/** Lines count from where the drill begins. */
export class Repertoire {
  /** The lines below which nothing is left to ask. */
  private readonly known = new Set<string>();

  constructor(
    /** The study's moves after a line. */
    readonly movesAfter: (line: Move[]) => Move[],
    private readonly playerBegins: boolean,
  ) {}

  get isKnown(): boolean {
    return this.known.has("");
  }

  /** `line`, and the other side's reply if it has one: any that leads to something not yet known. */
  answered(line: Move[]): Move[] {
    const replies = this.isPlayersTurn(line) ? [] : this.repliesLeft(line);
    const reply = replies[Math.floor(Math.random() * replies.length)];
    return reply ? [...line, reply] : line;
  }

  /** The player needs one good move in a position, but an answer to every reply. */
  learn(whole: Move[]): void {
    for (let length = whole.length; length >= 0; length--) {
      const line = whole.slice(0, length);
      if (!this.isPlayersTurn(line) && this.repliesLeft(line).length > 0) return;
      this.known.add(line.join());
    }
  }

  private isPlayersTurn(line: Move[]): boolean {
    return (line.length % 2 === 0) === this.playerBegins;
  }

  private repliesLeft(line: Move[]): Move[] {
    return this.movesAfter(line).filter((move) => !this.known.has([...line, move].join()));
  }
}
