// The rules, as compiled from common/rules. The app knows no others.
import rulesUrl from "@wasm/rules.wasm?url";

import { judgementsKept } from "../limits";
import type { Choice, Color, Game, GameResult, Level, Move, Phase, Point, Variant } from "../terms";
import { type Call, gameText, load } from "./module";

/** What sets a rule and an opening apart. Code asks these, and never which one it has. */
export interface Traits {
  allowsPasses: boolean;
  /** Whether some free points may be forbidden. */
  hasFouls: boolean;
  /** Whether the players choose colours in the opening, so that "Black" only says who opens. */
  choosesColors: boolean;
  /** Whether a server of version 0.1.0 knows the opening. */
  isInFirstProtocol: boolean;
  /** Whether the opening may be played under the rule. */
  goTogether: boolean;
}

/** `phase` is only for finding the words of a prompt. */
type Stage = { inOpening: true; phase: Exclude<Phase, "play"> } | { inOpening: false };

export type Judgement = Stage & {
  /** The colour of the player who must act. In an opening, not always that of the stone. */
  turn: Color;
  nextStone: Color;
  /** The colour of the player who placed the first stone. */
  openerColor: Color;
  /** Whether no stone is due, but a choice, a declaration or a proposal. */
  isDecision: boolean;
  openChoices: Choice[];
  /** The highest count that may be declared. 0 unless a declaration is due. */
  mostDeclared: number;
  /** How many points a proposal must have. 0 unless one is allowed. */
  proposals: number;
  /** How many lines from the centre the stone may lie, if not anywhere. */
  reach: number | null;
  /** The points that the stone may take, where the opening narrows them. */
  allowed: Point[] | null;
  hasJustSwapped: boolean;
  /** Whether all is decided, and the opening still asks for a stone, which may go anywhere. */
  awaitsLastStone: boolean;
  canPass: boolean;
  forbidden: Point[];
  result: GameResult | null;
  afterUndo: Omit<Game, keyof Variant> | null;
};

export interface Stakes {
  points: number;
  /** The newest that this app can play. */
  edition: number;
}

let call: Call;
/** One render asks about the same few games many times. */
const judged = new Map<string, Judgement>();

/** The app starts only after this. */
export async function loadRules(): Promise<void> {
  call = await load(rulesUrl);
}

/** For the module's other exports. */
export const callRules: Call = (name, ...parameters) => call(name, ...parameters);

/** Throws a `Refusal` if the game is illegal. */
export function judge(game: Game): Judgement {
  const text = gameText(game);
  const judgement = judged.get(text) ?? (call("judge", text) as Judgement);
  if (judged.size >= judgementsKept) judged.clear();
  judged.set(text, judgement);
  return judgement;
}

/** Whether the opening still asks for anything, its last stone included. */
export function isOpeningUnfinished(game: Game): boolean {
  const { inOpening, awaitsLastStone } = judge(game);
  return inOpening || awaitsLastStone;
}

export function traits({ rule, opening }: Variant): Traits {
  return call("traits", rule, opening) as Traits;
}

export function stakes({ rule, opening }: Variant, level: Level): Stakes {
  return call("stakes", gameText({ rule, opening, moves: [], choices: [] }), level) as Stakes;
}

/** Whether analysing these stones would help with the game whose moves are `live`. */
export function wouldHelpWith(live: Move[], size: number, black: Point[], white: Point[]): boolean {
  const stones = [size, black.join(""), white.join("")].join(" ");
  return call("wouldHelp", stones, live.join(" ")) as boolean;
}

/** The game without its last action, or null at its start. */
export function stepBack<G extends Game>(game: G): G | null {
  const left = judge(game).afterUndo;
  return left && { ...game, ...left };
}
