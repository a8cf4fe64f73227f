// Every answer to the win that the other side threatens, and whether it holds.
import type { JSX } from "preact";

import type { Mark } from "../../../board/Picture";
import { survey } from "../../../engine/facts";
import type { Outlook, Trial } from "../../../engine/thinking";
import { useThought } from "../../../engine/thought";
import { explain, t } from "../../../i18n/words";
import { type Move, opposite } from "../../../terms";
import type { PanelProps } from "../panel";
import { useInquiry } from "./inquiring";
import { Figures, lineText, Trials, useMarks } from "./parts";

/** The list is of the defences that are left. While many are, the board has the rest. */
const mostListed = 12;

function Sign({ outlook }: Trial): JSX.Element {
  return <span class={`outlook ${outlook}`}>{t(`thinking.${outlook}`)}</span>;
}

function Answers(props: PanelProps): JSX.Element {
  const progress = useInquiry(props.position, "defences", mostListed);
  const { trials, hasSeenAll } = progress.inquiry;
  const left = trials.filter(({ outlook }) => outlook !== "loses");
  const countOf = (outlook: Outlook): number =>
    trials.filter((trial) => trial.outlook === outlook).length;

  useMarks(
    props,
    trials
      .map(({ point, outlook }): Mark => ({
        at: point,
        kind: outlook,
        words: t(`thinking.${outlook}`),
      }))
      .sort((a, b) => a.at.localeCompare(b.at)),
  );

  const tally = { holds: countOf("holds"), unknown: countOf("unknown"), loses: countOf("loses") };
  return (
    <>
      {hasSeenAll && <p>{left.length > 0 ? t("thinking.tally", tally) : t("thinking.allLose")}</p>}
      <Trials
        label={t("thinking.goal.defences")}
        trials={left.slice(0, mostListed)}
        signOf={Sign}
        isBusy={progress.state === "thinking" && !hasSeenAll}
        onPlay={props.onPlay}
      />
      <Figures progress={progress} depth={left[0]?.depth} />
    </>
  );
}

export function Defences(props: PanelProps): JSX.Element {
  const { value: threat, failure } = useThought("threatenedWin", props.position);
  const color = t(`color.${opposite(survey(props.position).mover)}`);
  const words = (line: Move[]): string =>
    line.length > 0
      ? t("thinking.threat", { color, line: lineText(line) })
      : t("thinking.noThreat", { color });

  if (failure !== undefined) return <p class="note error">{explain(failure)}</p>;
  return (
    <>
      <p role="status">{threat ? words(threat) : t("study.thinking")}</p>
      {threat && threat.length > 0 && <Answers {...props} />}
    </>
  );
}
