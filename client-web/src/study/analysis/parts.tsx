// What the analysis board says about its position.
import type { JSX } from "preact";

import { threatText } from "../../board/threats";
import { StoneIcon } from "../../components/players";
import type { Analysis, Suggestion, Survey } from "../../engine/study";
import { t } from "../../i18n/words";
import { colorAt } from "../../positions/positions";
import type { Move } from "../../terms";
import { Remark } from "../Desk";
import { branched, type Tree, triedAt } from "./tree";

export const letters = ["A", "B", "C"];

function moveName(move: Move): string {
  return move === "pass" ? t("game.pass") : move;
}

export function Situation({ seen, analysis }: { seen: Survey; analysis?: Analysis }): JSX.Element {
  const { mover, winner, isOver, threats } = seen;
  if (winner) return <Remark headline={t("result.wins", { color: t(`color.${winner}`) })} />;
  if (isOver) return <Remark headline={t("result.draw")}>{t("reason.full_board")}</Remark>;

  const proof = analysis?.winner && t("study.forcedWin", { color: t(`color.${analysis.winner}`) });
  const turn = t("turn.of", { name: t(`color.${mover}`) });
  return (
    <Remark
      headline={
        <>
          <StoneIcon color={mover} /> {turn}
        </>
      }
    >
      {[proof, ...new Set(threats.map(threatText))].filter(Boolean).join(" ")}
    </Remark>
  );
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

export function Suggestions({ suggestions, isDone, onPlay }: SuggestionsProps): JSX.Element {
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

/** The moves of the present line, each followed by the others that were tried in its place. */
export function Line({
  tree,
  onChange,
}: {
  tree: Tree;
  onChange: (tree: Tree) => void;
}): JSX.Element {
  const { position } = tree;

  const item = (move: Move, ply: number): JSX.Element => (
    <li>
      <button
        aria-current={ply + 1 === tree.ply}
        tabIndex={ply + 1 === Math.max(tree.ply, 1) ? 0 : -1}
        onClick={() => onChange({ ...tree, ply: ply + 1 })}
      >
        <small>{ply + 1}</small> <StoneIcon color={colorAt(position, ply)} /> {moveName(move)}
      </button>
      {triedAt(tree, ply)
        .filter((other) => other !== move)
        .map((other) => (
          <button class="branch" onClick={() => onChange(branched({ ...tree, ply }, other))}>
            {t("analysis.or", { move: moveName(other) })}
          </button>
        ))}
    </li>
  );
  return (
    <ol class="line" aria-label={t("replay.moves")}>
      {position.moves.map(item)}
    </ol>
  );
}
