// A game or a position as a URL. All of it is in the fragment, which no server sees.
import { pathTo } from "../navigation/paths";
import { Refusal } from "../refusal";
import type { Color, Game, Move, Position } from "../terms";
import { choices, colors, openings, rules, usualSize, usualVariant } from "../terms";

export interface Reviewed extends Game {
  black: string | null;
  white: string | null;
  result: Color | "draw" | null;
  event?: string | null;
  date?: string | null;
  /** How many of the first moves only set up the position. */
  setup_plies?: number;
  /** The colours that were played on this device, whose missed wins become puzzles. */
  own: Color[];
}

type Fields = Record<string, string | number | null | undefined>;

/** What a link means by leaving a field out. */
const usual: Fields = { ...usualVariant, size: usualSize, first: "black", setup: 0 };

function linkTo(page: "analysis" | "review", fields: Fields): string {
  const fragment = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    const text = String(value ?? "");
    if (text !== "" && value !== usual[name]) fragment.set(name, text);
  }
  return `${pathTo(page)}#${fragment.toString()}`.replace(/#$/, "");
}

export function reviewLink(game: Reviewed): string {
  const { rule, opening, size, black, white, result, event, date, setup_plies: setup } = game;
  const facts = { black, white, result, event, date };
  const lists = { choices: game.choices.join("-"), own: game.own.join("-") };
  const moves = game.moves.join("");
  const fifth = { declared: game.declared, proposed: game.proposed?.join("") };
  return linkTo("review", { moves, rule, opening, size, setup, ...facts, ...lists, ...fifth });
}

/** `ply` is how many of the moves are on the board. */
export function analysisLink(position: Position, ply = position.moves.length): string {
  const { rule, size, first, black, white, moves } = position;
  const lists = { black: black.join(""), white: white.join(""), moves: moves.join("") };
  return linkTo("analysis", { rule, size, first, ...lists, ply: ply < moves.length ? ply : null });
}

/** Reads the fields of a fragment. Each method throws a `Refusal` at what no link would hold. */
class Fragment {
  private readonly fields: URLSearchParams;

  constructor(hash: string) {
    this.fields = new URLSearchParams(hash.slice(1));
  }

  text(name: string): string | null {
    return this.fields.get(name);
  }

  oneOf<Word extends string>(name: string, words: readonly Word[]): Word {
    return known(this.text(name) ?? usual[name], words);
  }

  someOf<Word extends string>(name: string, words: readonly Word[]): Word[] {
    return (this.text(name)?.split("-") ?? []).map((word) => known(word, words));
  }

  count(name: string, otherwise: number): number {
    const digits = this.text(name) ?? String(otherwise);
    if (!/^\d+$/.test(digits)) throw new Refusal("bad_position");
    return Number(digits);
  }

  moves(name: string): Move[] {
    const text = this.text(name)?.toLowerCase() ?? "";
    const moves = text.match(/pass|[a-z][1-9]\d?/g) ?? [];
    if (moves.join("") !== text) throw new Refusal("bad_position");
    return moves;
  }
}

function known<Word extends string>(text: unknown, words: readonly Word[]): Word {
  const word = words.find((it) => it === text);
  if (!word) throw new Refusal("bad_position");
  return word;
}

export function gameIn(hash: string): Reviewed {
  const fragment = new Fragment(hash);
  const moves = fragment.moves("moves");
  return {
    rule: fragment.oneOf("rule", rules),
    opening: fragment.oneOf("opening", openings),
    size: fragment.count("size", usualSize),
    moves,
    setup_plies: Math.min(fragment.count("setup", 0), moves.length),
    choices: fragment.someOf("choices", choices),
    declared: fragment.count("declared", 0) || null,
    proposed: fragment.moves("proposed"),
    black: fragment.text("black"),
    white: fragment.text("white"),
    result: fragment.someOf("result", [...colors, "draw"])[0] ?? null,
    event: fragment.text("event"),
    date: fragment.text("date"),
    own: fragment.someOf("own", colors),
  };
}

export function positionIn(hash: string): { position: Position; ply: number } {
  const fragment = new Fragment(hash);
  const moves = fragment.moves("moves");
  const position = {
    rule: fragment.oneOf("rule", rules),
    size: fragment.count("size", usualSize),
    first: fragment.oneOf("first", colors),
    black: fragment.moves("black"),
    white: fragment.moves("white"),
    moves,
  };
  return { position, ply: Math.min(fragment.count("ply", moves.length), moves.length) };
}
