// The editor's commands, and their keys.
import { useLayoutEffect } from "preact/hooks";

/** A key is `KeyboardEvent.key`, in lower case, after `ctrl+` (or Command) and `shift+`. */
export const keys = {
  previousVariation: ["arrowup"],
  nextVariation: ["arrowdown"],
  previousFork: ["pageup"],
  nextFork: ["pagedown"],
  comment: ["c"],
  label: ["l"],
  triangle: ["t"],
  square: ["q"],
  circle: ["o"],
  cross: ["x"],
  stones: ["escape"],
  promote: ["u"],
  makeMain: ["m"],
  remove: ["delete", "backspace"],
  undo: ["ctrl+z"],
  redo: ["ctrl+y", "ctrl+shift+z"],
  pass: ["p"],
  setUp: ["s"],
  drill: ["d"],
  board: ["b"],
  moves: ["1"],
  engine: ["2"],
  search: ["3"],
  keys: ["?"],
};

export type Command = keyof typeof keys;
/** Null for one that has nothing to do here. */
export type Commands = Record<Command, (() => void) | null>;

function keyOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const held = ctrlKey || metaKey ? `ctrl+${shiftKey ? "shift+" : ""}` : "";
  return held + key.toLowerCase();
}

/** Fields and dialogs keep their keys, and the board those that type a point. Escape leaves. */
export function useKeys(commands: Commands): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const target = event.target as HTMLElement;
      const key = keyOf(event);
      if (event.altKey || event.isComposing || target.closest("dialog")) return;

      const isInField = target.closest("input, textarea, select") !== null;
      const isOnBoard = target.closest("[role=grid]") !== null;
      if (key === "escape" && (isInField || isOnBoard)) return target.blur();
      if (isInField || event.defaultPrevented || (isOnBoard && /^(\w|backspace)$/.test(key)))
        return;

      const command = (Object.keys(keys) as Command[]).find((name) => keys[name].includes(key));
      const run = command && commands[command];
      // Holding Delete would eat a whole line.
      if (!run || (event.repeat && command === "remove")) return;

      event.preventDefault();
      run();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
