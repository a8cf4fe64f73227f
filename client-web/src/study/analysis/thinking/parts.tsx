// What the engine's views share.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import type { Mark } from "../../../board/Picture";
import type { Trial } from "../../../engine/thinking";
import { language } from "../../../i18n/language";
import { moveName } from "../../../i18n/wording";
import { explain, t } from "../../../i18n/words";
import type { Color, Move } from "../../../terms";
import type { PanelProps } from "../panel";
import type { Progress } from "./inquiring";

/** Has these marks on the board for as long as the component shows. */
export function useMarks({ onMarks }: PanelProps, marks: Mark[]): void {
  useEffect(() => {
    onMarks(marks);
    return () => onMarks([]);
  }, [JSON.stringify(marks)]);
}

export function lineText(line: Move[]): string {
  return line.map(moveName).join(" ");
}

export function winText(winner: Color): string {
  return t("study.forcedWin", { color: t(`color.${winner}`) });
}

/** A large count in a few characters, such as 1.2M. */
export function roughly(count: number): string {
  const format = { notation: "compact", maximumSignificantDigits: 2 } as const;
  return new Intl.NumberFormat(language.value.tag, format).format(count);
}

function chanceText({ chance }: Trial): string {
  if (chance === 100) return t("analysis.wins");
  return chance === 0 ? t("analysis.loses") : `${chance}%`;
}

interface TrialsProps {
  label: string;
  trials: Trial[];
  /** What stands before a move in the list, as on the board. */
  signOf: (trial: Trial, index: number) => JSX.Element;
  isBusy: boolean;
  onPlay: (line: Move[]) => void;
}

export function Trials({ label, trials, signOf, isBusy, onPlay }: TrialsProps): JSX.Element {
  const item = (trial: Trial, index: number): JSX.Element => {
    const { point, makes, line } = trial;
    const sequel = [makes && t(`shape.${makes}`), lineText(line.slice(1))];
    return (
      <li>
        <button onClick={() => onPlay(line)}>
          {signOf(trial, index)} <strong>{point}</strong>{" "}
          <span class="chance">{chanceText(trial)}</span>{" "}
          <small>{sequel.filter(Boolean).join(" · ")}</small>
        </button>
      </li>
    );
  };
  return (
    <ol class="choices suggestions" aria-label={label} aria-busy={isBusy}>
      {trials.map(item)}
    </ol>
  );
}

/** How the thinking goes. `depth` is that of the first move on show, if there is one. */
export function Figures(props: { progress: Progress; depth: number | undefined }): JSX.Element {
  const { state, speed, inquiry, failure } = props.progress;
  if (failure !== undefined) return <p class="note error">{explain(failure)}</p>;

  const figures = [
    state !== "thinking" && t(`thinking.${state}`),
    props.depth ? t("thinking.depth", { depth: props.depth }) : null,
    state === "thinking" && speed > 0 && t("thinking.speed", { speed: roughly(speed) }),
    state !== "thinking" &&
      inquiry.nodes > 0 &&
      t("thinking.nodes", { nodes: roughly(inquiry.nodes) }),
  ];
  return <small class="pace">{figures.filter(Boolean).join(" · ") || t("study.thinking")}</small>;
}
