// What the tree shows on the board: its labels, its marks and its next moves.
import type { Sign } from "../../board/Sign";
import { t } from "../../i18n/words";
import type { Point } from "../../terms";
import type { View } from "../studies/module";

/** `covered` are the points where a panel has a mark, which a next move would hide. */
export function signsOf({ notes, next, transposed }: View, covered: Point[]): Sign[] {
  // Where both have one for a point, the position's own note comes last, and so stays.
  const both = transposed ? [transposed.notes, notes] : [notes];
  const labels = new Map(both.flatMap((it) => it.labels).map(({ at, text }) => [at, text]));
  const marks = new Map(both.flatMap((it) => it.marks).map(({ at, shape }) => [at, shape]));

  const moves = new Map<Point, "main" | "variation" | "transposed">();
  for (const at of transposed?.next ?? []) moves.set(at, "transposed");
  for (const at of next) moves.set(at, at === next[0] ? "main" : "variation");
  for (const at of ["pass", ...covered]) moves.delete(at);

  const discs = [...new Set([...moves.keys(), ...labels.keys()])].map((at): Sign => {
    const [kind, text] = [moves.get(at), labels.get(at)];
    const words = [kind && t(`editor.next.${kind}`), text].filter(Boolean).join(", ");
    return { at, kind: kind ?? "label", text, words };
  });
  return [...[...marks].map(([at, kind]) => ({ at, kind, words: t(`command.${kind}`) })), ...discs];
}
