// Shares out the moves of one position among any number of workers. Each move is searched again and
// again, longer each time, and the better it looks the more often.
import type { Color, Point } from "../terms";
import type { Goal, Search, Trial } from "./thinking";

const firstNodes = { point: 100, allMoves: 4000 };
/** Short searches go to a worker together, up to so many nodes. They also grow faster. */
const batchNodes = 8000;
/** Hours of work. Only a search that ends early, and so has no more to tell, gets this far. */
const mostNodes = 2 ** 36;
/** A defence that has held gets so many times less work than one that is in doubt. */
const heldHandicap = 8;
/** A move with so many times less work than the leaders does not show among them. */
const unripeShortfall = 4;

interface Entry {
  point: Point | null;
  /** What its last search was allowed. */
  nodes: number;
  trial?: Trial;
}

type Tried = Required<Entry>;

function nextSearch({ point, nodes }: Entry): Search {
  if (nodes === 0) return { point, nodes: point ? firstNodes.point : firstNodes.allMoves };
  return { point, nodes: nodes * (nodes < batchNodes ? 4 : 2) };
}

function isOpen({ point, nodes, trial }: Entry): boolean {
  return nodes < mostNodes && !(point ? trial?.isSettled : trial?.winner);
}

export class Inquiry {
  /** Who has a proven win. */
  winner: Color | null = null;
  /** The positions that all searches have visited. */
  nodes = 0;

  private readonly moves: Entry[];
  /** The search of all moves finds a deep win long before that move's own turn would come. */
  private readonly allMoves: Entry | null;
  private readonly busy = new Set<Point | null>();

  constructor(
    private readonly goal: Goal,
    points: Point[],
  ) {
    this.moves = points.map((point) => ({ point, nodes: 0 }));
    this.allMoves = goal === "best" && points.length > 0 ? { point: null, nodes: 0 } : null;
  }

  /** Whether every move has had a first search. */
  get hasSeenAll(): boolean {
    return this.moves.every(({ trial }) => trial);
  }

  /** Every move that has been searched, the most suitable first. */
  get trials(): Trial[] {
    return this.ranked().map(({ trial }) => trial);
  }

  /** The most suitable moves, but for any that has only just risen and is still to be checked. */
  leaders(count: number): Trial[] {
    const ranked = this.ranked();
    const work = ranked.map(({ trial }) => trial.nodes).sort((a, b) => b - a)[count - 1] ?? 0;
    return ranked
      .filter(({ nodes, trial }) => trial.isSettled || nodes * unripeShortfall >= work)
      .slice(0, count)
      .map(({ trial }) => trial);
  }

  /** The searches that are most due, when `count` moves are wanted. None if none is left to take. */
  take(count: number): Search[] {
    const searches: Search[] = [];
    let total = 0;
    for (const entry of this.due(count)) {
      const search = nextSearch(entry);
      total += search.nodes;
      if (searches.length > 0 && total > batchNodes) break;

      searches.push(search);
      this.busy.add(entry.point);
    }
    return searches;
  }

  /** Takes in the answers to searches that were taken. */
  record(searches: Search[], trials: Trial[]): void {
    for (const [index, { point, nodes }] of searches.entries()) {
      const trial = trials[index];
      const entry = this.moves.find((it) => it.point === trial?.point);
      if (!trial || !entry) continue;

      this.busy.delete(point);
      this.nodes += trial.nodes;
      this.winner ??= trial.winner;
      if (!point && this.allMoves) Object.assign(this.allMoves, { nodes, trial });
      // The search of all moves and the move's own may overtake each other.
      if (!entry.trial?.isSettled && (trial.isSettled || nodes >= entry.nodes)) {
        Object.assign(entry, { nodes, trial });
      }
    }
  }

  /** Frees the searches that were taken and will not be answered. */
  giveUpSearches(): void {
    this.busy.clear();
  }

  private ranked(): Tried[] {
    return this.moves
      .filter((entry): entry is Tried => entry.trial !== undefined)
      .sort((a, b) => b.trial.merit - a.trial.merit);
  }

  /** How many times less work a move gets than a leader. `behind` is 1 for the first that is not. */
  private handicap({ point, trial }: Tried, behind: number): number {
    if (this.goal === "defences") return trial.outlook === "holds" ? heldHandicap : 1;

    const isSearchedAlready = point === this.allMoves?.trial?.point;
    return behind > 0 || isSearchedAlready ? (2 * Math.max(behind, 1)) ** 2 : 1;
  }

  private due(count: number): Entry[] {
    const ranked = this.ranked();
    const wins = ranked.filter(({ trial }) => trial.winner && trial.chance > 0);
    const seeksWins = this.goal === "best" || this.goal === "fifths";
    if (seeksWins && this.hasSeenAll && wins.length >= count) return [];

    const costs = new Map<Entry, number>(
      ranked.map((entry, rank) => [entry, entry.nodes * this.handicap(entry, rank + 1 - count)]),
    );
    const costOf = (entry: Entry): number => costs.get(entry) ?? entry.nodes;
    return [...(this.allMoves ? [this.allMoves] : []), ...this.moves]
      .filter((entry) => isOpen(entry) && !this.busy.has(entry.point))
      .sort((a, b) => costOf(a) - costOf(b));
  }
}
