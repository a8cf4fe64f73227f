// What the engine says of the position on the analysis board.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import type { Mark } from "../../../board/Picture";
import { survey } from "../../../engine/facts";
import type { Suggestion } from "../../../engine/study";
import { useThought } from "../../../engine/thought";
import { explain, t } from "../../../i18n/words";
import { unfinishedGameIn } from "../../../positions/fair-play";
import type { Move } from "../../../terms";
import type { PanelProps } from "../panel";

const letters = ["A", "B", "C"];

function suggestionMarks(suggestions: Suggestion[]): Mark[] {
  return suggestions.map(({ point }, index) => {
    const label = letters[index] ?? "";
    return { at: point, kind: "note", label, words: `${t("study.suggested")} ${label}` };
  });
}

function moveName(move: Move): string {
  return move === "pass" ? t("game.pass") : move;
}

function chanceText({ chance }: Suggestion): string {
  if (chance === 100) return t("analysis.wins");
  return chance === 0 ? t("analysis.loses") : `${chance}%`;
}

interface SuggestionsProps {
  suggestions: Suggestion[];
  isDone: boolean;
  onPlay: (line: Move[]) => void;
}

function Suggestions({ suggestions, isDone, onPlay }: SuggestionsProps): JSX.Element {
  const item = (suggestion: Suggestion, index: number): JSX.Element => {
    const { point, makes, line } = suggestion;
    const sequel = [makes && t(`shape.${makes}`), line.slice(1).map(moveName).join(" ")];
    return (
      <li>
        <button onClick={() => onPlay(line.length > 0 ? line : [point])}>
          <span class="letter">{letters[index]}</span> <strong>{point}</strong>{" "}
          <span class="chance">{chanceText(suggestion)}</span>{" "}
          <small>{sequel.filter(Boolean).join(" · ")}</small>
        </button>
      </li>
    );
  };

  if (!isDone && suggestions.length === 0) return <small>{t("study.thinking")}</small>;
  return (
    <ol class="choices suggestions" aria-label={t("analysis.best")} aria-busy={!isDone}>
      {suggestions.map(item)}
    </ol>
  );
}

/** Shows nothing when the game is over, or when fair play forbids it. */
export function ThinkingPanel({ position, onPlay, onMarks }: PanelProps): JSX.Element | null {
  const isOpen = !survey(position).isOver && !unfinishedGameIn(position);
  const { value, isDone = false, failure } = useThought("analyse", isOpen ? position : null);
  const suggestions = value?.suggestions ?? [];

  useEffect(() => {
    onMarks(suggestionMarks(suggestions));
    return () => onMarks([]);
  }, [value]);

  if (!isOpen) return null;
  return (
    <>
      <p role="status">
        {value?.winner && t("study.forcedWin", { color: t(`color.${value.winner}`) })}
      </p>
      <Suggestions {...{ suggestions, isDone: isDone || failure !== undefined, onPlay }} />
      {failure !== undefined && <p class="note error">{explain(failure)}</p>}
    </>
  );
}
