// Threats as signs on the board, and in words.
import type { Threat } from "../engine/study";
import { t } from "../i18n/words";
import type { Mark } from "./Picture";

export function threatText({ color, shape }: Threat): string {
  return t("threat.has", { color: t(`color.${color}`), shape: t(`shape.${shape}`) });
}

/** Rings the stones, and marks where each threat would be carried out. */
export function threatMarks(threats: Threat[]): Mark[] {
  const marks = threats.flatMap(({ color, shape, stones, completions }) => {
    const values = { color: t(`color.${color}`), shape: t(`shape.${shape}`) };
    return [
      ...stones.map((at): Mark => ({ at, kind: "ring", words: t("threat.part", values) })),
      ...completions.map((at): Mark => ({ at, kind: "threat", words: t("threat.point", values) })),
    ];
  });
  // The strongest threat comes first, and keeps a point that several share.
  return marks.filter(({ at }, index) => marks.findIndex((it) => it.at === at) === index);
}

/** The sign on a point that the app recommends. */
export function pointer(at: string): Mark {
  return { at, kind: "note", label: "!", words: t("study.suggested") };
}
