// One study inside the records module, which holds its tree. See wasm/editor.cpp.
import recordsUrl from "@wasm/records.wasm?url";

import { type Call, load } from "../../engine/module";
import type { Move, Point, Position, Rule } from "../../terms";
import { recordsHost } from "../records/host";
import { setUpMoves } from "../records/positions";
import type { Format, Problem, Source, Written } from "../records/reading";

/** A place in the tree, and the line that the stepper follows through it. */
export interface Cursor {
  /** From the empty board, as a record has them. */
  moves: Move[];
  /** How many of them set up the position. */
  setUp: number;
  /** How many of them are on the board. */
  ply: number;
}

export const shapes = ["triangle", "square", "circle", "cross"] as const;
export type Shape = (typeof shapes)[number];

export interface Notes {
  comment: string;
  labels: { at: Point; text: string }[];
  marks: { at: Point; shape: Shape }[];
}

/** As common/records' outline.hpp describes it. */
export interface Row extends Omit<Cursor, "moves"> {
  kind: "open" | "preview" | "folded";
  depth: number;
  /** The first is at `ply`. A set-up has no move. */
  items: { node: number; move: Move | null; gist: string }[];
  leftOut: number;
}

/** Nodes' numbers hold only until the study changes. */
export interface View extends Cursor {
  rule: Rule | null;
  size: number;
  node: number;
  notes: Notes;
  /** The main line's first. */
  next: Move[];
  /** The last move, and those that were tried in its place. */
  siblings: Move[];
  /** The plies of the line after which there is a choice. */
  forks: number[];
  /** What the tree has for this position elsewhere, turned to fit the board. */
  transposed: { node: number; next: Point[]; notes: Notes } | null;
  rows: Row[];
  isMainLine: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

export type Edit =
  | [verb: "add", lines?: Move[][], comment?: string]
  | [verb: "comment", unused: "", text: string]
  | [verb: "label", at: Point, text: string]
  | [verb: "mark", at: Point, shape: Shape]
  | [verb: "set_up", start: Cursor, rule: Rule]
  | [verb: "remove" | "promote" | "make_main"];

export function cursorOf(position: Position, ply = position.moves.length): Cursor {
  const stones = setUpMoves(position);
  return { moves: [...stones, ...position.moves], setUp: stones.length, ply: stones.length + ply };
}

function pathText({ moves, setUp, ply }: Cursor): string {
  return [setUp, ...moves.slice(0, ply)].join(" ");
}

function lineText(cursor: Cursor): string {
  return pathText({ ...cursor, ply: Infinity });
}

function subjectText(subject: Edit[1] = ""): string {
  if (typeof subject === "string") return subject;
  return Array.isArray(subject) ? subject.map((line) => line.join(" ")).join() : pathText(subject);
}

/** For an edit from a journal. */
export function isRemoval(edit: string): boolean {
  return edit.startsWith("remove");
}

export class StudyModule {
  private constructor(
    private readonly call: Call,
    private readonly delivered: Blob[],
  ) {}

  /** Each study has a module of its own, whose memory goes when the study is closed. */
  static async load(): Promise<StudyModule> {
    const delivered: Blob[] = [];
    const host = recordsHost((file) => delivered.push(file));
    return new StudyModule(await load(recordsUrl, host), delivered);
  }

  begin(position: Position): void {
    this.call("study_new", position.size, position.rule, lineText(cursorOf(position)));
  }

  /** Gives where to begin reading. */
  open({ bytes, encoding, rule }: Source): Cursor {
    return this.call("study_open", bytes, bytes.length, encoding, rule ?? "") as Cursor;
  }

  merge({ bytes, encoding }: Source): void {
    this.call("study_merge", bytes, bytes.length, encoding);
  }

  replay(edits: string[]): void {
    for (const edit of edits) this.call("study_replay", edit);
  }

  view(cursor: Cursor): View {
    return this.call("study_view", lineText(cursor), cursor.ply) as View;
  }

  cursorAt(node: number): Cursor {
    return this.call("study_cursor", node) as Cursor;
  }

  edit(at: Cursor, ...[verb, subject, text = ""]: Edit): void {
    this.call("study_edit", verb, pathText(at), subjectText(subject), text.replaceAll("\0", " "));
  }

  /** Gives what to show, unless there was no such step. */
  travel(way: "undo" | "redo"): Cursor | null {
    return this.call(`study_${way}`) as Cursor | null;
  }

  /** The edits since it was last asked, for `replay`. */
  takeJournal(): string[] {
    return this.call("study_journal") as string[];
  }

  write(format: Format): Written {
    const losses = this.call("study_write", format) as Problem[];
    return { file: new Blob(this.delivered.splice(0)), losses };
  }
}
