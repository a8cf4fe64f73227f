// The few moves that suit a goal best: the strongest, the most balanced, or Renju's fifth stones.
import type { JSX } from "preact";

import type { Mark } from "../../../board/Picture";
import { pointsToTry } from "../../../engine/facts";
import type { Goal } from "../../../engine/thinking";
import { t } from "../../../i18n/words";
import type { PanelProps } from "../panel";
import { useInquiry } from "./inquiring";
import { Figures, Trials, useMarks, winText } from "./parts";
import { preferences } from "./preferences";

type Props = PanelProps & { goal: Exclude<Goal, "defences"> };

function letterAt(index: number): string {
  return String.fromCharCode("A".charCodeAt(0) + index);
}

export function Leaders(props: Props): JSX.Element {
  const { position, goal, onPlay } = props;
  const count = preferences.value[goal === "fifths" ? "fifths" : "lines"];
  const progress = useInquiry(position, goal, count);
  const { inquiry, state } = progress;
  const trials = inquiry.leaders(count);

  useMarks(
    props,
    trials.map(({ point }, index): Mark => {
      const label = letterAt(index);
      return { at: point, kind: "note", label, words: `${t("study.suggested")} ${label}` };
    }),
  );

  if (goal === "fifths" && trials.length === 0 && pointsToTry(position, goal).length === 0) {
    return <p>{t("thinking.noFifths")}</p>;
  }
  return (
    <>
      <p role="status">{inquiry.winner && winText(inquiry.winner)}</p>
      <Trials
        label={goal === "best" ? t("analysis.best") : t(`thinking.goal.${goal}`)}
        signOf={(_, index) => <span class="letter">{letterAt(index)}</span>}
        isBusy={state === "thinking" && !inquiry.hasSeenAll}
        {...{ trials, onPlay }}
      />
      <Figures progress={progress} depth={trials[0]?.depth} />
    </>
  );
}
