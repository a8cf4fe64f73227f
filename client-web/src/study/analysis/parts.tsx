// What the analysis board says about its position.
import type { JSX } from "preact";

import { threatText } from "../../board/threats";
import { StoneIcon } from "../../components/players";
import type { Survey } from "../../engine/study";
import { t } from "../../i18n/words";
import { colorAt } from "../../positions/positions";
import type { Move } from "../../terms";
import { Remark } from "../Desk";
import { branched, type Tree, triedAt } from "./tree";

function moveName(move: Move): string {
  return move === "pass" ? t("game.pass") : move;
}

export function Situation({ seen }: { seen: Survey }): JSX.Element {
  const { mover, winner, isOver, threats } = seen;
  if (winner) return <Remark headline={t("result.wins", { color: t(`color.${winner}`) })} />;
  if (isOver) return <Remark headline={t("result.draw")}>{t("reason.full_board")}</Remark>;

  const turn = t("turn.of", { name: t(`color.${mover}`) });
  return (
    <Remark
      headline={
        <>
          <StoneIcon color={mover} /> {turn}
        </>
      }
    >
      {[...new Set(threats.map(threatText))].join(" ")}
    </Remark>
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
