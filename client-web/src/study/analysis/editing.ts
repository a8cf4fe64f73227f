// The player's place in an open study, and all that they can do from there.
import { useMemo, useRef, useState } from "preact/hooks";

import { analysisLink } from "../../positions/links";
import { upTo } from "../../positions/positions";
import type { Move, Position } from "../../terms";
import { notifyRefusal } from "../../ui/notices";
import { positionFrom } from "../records/positions";
import { type Cursor, cursorOf, type Edit, type View } from "../studies/module";
import type { OpenStudy } from "../studies/open-study";

export interface Editing {
  study: OpenStudy;
  view: View;
  /** On the board. It stays the same object until that changes. */
  position: Position;
  /** Whether it came by a move, and not by a step through the tree. */
  wasPlayed: boolean;
  /** To the line on show. */
  link: string;
  /** `ply` counts as in a `Cursor`. */
  seek: (ply: number) => void;
  goToNode: (node: number) => void;
  /** To the variation so many places after the last move. */
  goToSibling: (places: number) => void;
  /** Adds a line from here, and shows its first move. */
  play: (line: Move[]) => void;
  /** Edits the position on the board. If it is refused, a notice says why. */
  edit: (...edit: Edit) => void;
  setUp: (position: Position) => void;
  travel: (way: "undo" | "redo") => void;
}

/** The line on show is kept if it leads through `next`. */
function alongLine(view: View, next: Cursor): Cursor {
  const isOnLine = next.moves.every((move, ply) => view.moves[ply] === move);
  return isOnLine && next.setUp === view.setUp ? { ...next, moves: view.moves } : next;
}

export function useEditing(study: OpenStudy, start: Cursor): Editing {
  const [cursor, setCursor] = useState(start);
  const view = useMemo(() => study.module.view(cursor), [cursor, study.version.value]);
  const line = positionFrom({ ...view, setup_plies: view.setUp });
  const shown = upTo(line, view.ply - view.setUp);
  const position = useMemo(() => shown, [JSON.stringify(shown)]);

  // Keys can come faster than renders, and each must act on what the one before it left.
  const latest = useRef(cursor);
  const played = useRef<Cursor | null>(null);
  const now = (): View => (latest.current === cursor ? view : study.module.view(latest.current));
  const goTo = (next: Cursor): void => setCursor((latest.current = alongLine(now(), next)));
  const withMoves = (ply: number, moves: Move[]): Cursor => {
    const { moves: before, setUp } = now();
    return { moves: [...before.slice(0, ply), ...moves], setUp, ply: ply + 1 };
  };

  const tryEdit = (...edit: Edit): boolean => {
    try {
      study.change((module) => module.edit(now(), ...edit));
      return true;
    } catch (failure) {
      notifyRefusal(failure);
      return false;
    }
  };

  return {
    study,
    view,
    position,
    wasPlayed: played.current === cursor,
    link: analysisLink(line, view.ply - view.setUp),
    seek: (ply) => goTo({ ...now(), ply }),
    goToNode: (node) => goTo(study.module.cursorAt(node)),
    goToSibling(places) {
      const { siblings, moves, ply } = now();
      const sibling = siblings[siblings.indexOf(moves[ply - 1] ?? "") + places];
      if (sibling) goTo(withMoves(ply - 1, [sibling]));
    },
    play(moves) {
      if (!tryEdit("add", [moves])) return;
      goTo(withMoves(now().ply, moves));
      played.current = latest.current;
    },
    edit: tryEdit,
    setUp(wanted) {
      if (tryEdit("set_up", cursorOf(wanted), wanted.rule)) goTo(cursorOf(wanted));
    },
    travel(way) {
      const place = study.change((module) => module.travel(way));
      if (place) goTo(place);
    },
  };
}
