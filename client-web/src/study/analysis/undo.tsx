// Taking back changes to an analysis.
import type { JSX } from "preact";

import { t } from "../../i18n/words";
import { analysisUndos } from "../../limits";
import { Button } from "../../ui/controls";
import type { Tree } from "./tree";

/** The tree on show, and those that it replaced, the latest first. */
export interface Work {
  tree: Tree;
  earlier: Tree[];
}

export interface Editing {
  tree: Tree;
  onChange: (tree: Tree) => void;
  /** Null when there is nothing to take back. */
  onUndo: (() => void) | null;
}

/** Stepping along a line loses nothing, and so is not a change to take back. */
export function changed({ tree, earlier }: Work, next: Tree): Work {
  if (next.position === tree.position) return { tree: next, earlier };
  return { tree: next, earlier: [tree, ...earlier].slice(0, analysisUndos) };
}

export function undone({ earlier: [tree, ...earlier] }: Work): Work | null {
  return tree ? { tree, earlier } : null;
}

export function UndoButton({ onUndo }: Pick<Editing, "onUndo">): JSX.Element {
  return (
    <Button icon="undo" disabled={!onUndo} onClick={() => onUndo?.()} data-repeats>
      {t("game.undo")}
    </Button>
  );
}
