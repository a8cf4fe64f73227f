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
  /** The choices that are allowed. Empty when a stone is due. */
  openChoices: Choice[];
  canPass: boolean;
  forbidden: Point[];
  result: GameResult | null;
  /** How many moves and choices are left after one step back. */
  afterUndo: { moves: number; choices: number } | null;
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

export function traits({ rule, opening }: Variant): Traits {
  return call("traits", rule, opening) as Traits;
}

export function stakes(variant: Variant, level: Level): Stakes {
  return call("stakes", gameText({ ...variant, moves: [], choices: [] }), level) as Stakes;
}

/** Whether analysing these stones would help with the game whose moves are `live`. */
export function wouldHelpWith(live: Move[], size: number, black: Point[], white: Point[]): boolean {
  const stones = [size, black.join(""), white.join("")].join(" ");
  return call("wouldHelp", stones, live.join(" ")) as boolean;
}

/** The game without its last move or choice, or null at its start. */
export function stepBack<G extends Game>(game: G): G | null {
  const left = judge(game).afterUndo;
  if (!left) return null;
  return {
    ...game,
    moves: game.moves.slice(0, left.moves),
    choices: game.choices.slice(0, left.choices),
  };
}
