// The home page's board: the game to carry on, or else the puzzle of the day.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

import { stonesOf } from "../../board/geometry";
import { type Mark, Picture } from "../../board/Picture";
import { judge } from "../../engine/rules";
import { opponentText, unfinishedText } from "../../game-screen/local/status";
import { t } from "../../i18n/words";
import { dailyPuzzle } from "../../local/daily-puzzle";
import type { LocalGame } from "../../local/local-game";
import { calendarChecks, progress } from "../../local/progress";
import { pathTo } from "../../navigation/paths";
import { colorOfPly, type Game, usualVariant } from "../../terms";
import { useLoaded } from "../../ui/loading";

interface Props {
  href: string;
  game: Game;
  title: string;
  children: ComponentChildren;
}

function BoardLink({ href, game, title, children }: Props): JSX.Element {
  const { moves, size } = game;
  const marks = judge(game).forbidden.map((at): Mark => ({ at, kind: "forbidden" }));

  return (
    <a class="showpiece" href={href}>
      <Picture size={size} stones={stonesOf(moves)} last={moves.at(-1)} marks={marks} />
      <div>
        <h2>{title}</h2>
        {children}
      </div>
    </a>
  );
}

export function GameShowpiece({ game }: { game: LocalGame }): JSX.Element {
  const href = pathTo(game.computer ? "computer" : "twoPlayers");
  return (
    <BoardLink href={href} game={game} title={t("home.continue")}>
      <p>{opponentText(game)}</p>
      <small>{unfinishedText(game)}</small>
    </BoardLink>
  );
}

export function PuzzleShowpiece(): JSX.Element {
  const { value: found } = useLoaded(String(calendarChecks.value), dailyPuzzle);
  // The board keeps its stones while the day is looked up again.
  const lastFound = useRef(found);
  const puzzle = (lastFound.current = found ?? lastFound.current);
  const game = { ...usualVariant, moves: [], choices: [], ...puzzle };
  const color = t(`color.${colorOfPly(game.moves.length)}`);

  return (
    <BoardLink href={pathTo("puzzle", "daily")} game={game} title={t("puzzle.daily")}>
      {puzzle && (
        <>
          <p>{t(`puzzle.${puzzle.task}`, { color })}</p>
          <small>{t(`rule.${puzzle.rule}`)}</small>
          {progress.value.solved.includes(puzzle.id) ? (
            <span class="badge good">{t("puzzle.solved")}</span>
          ) : (
            <span class="badge accent">{t("puzzle.solve")}</span>
          )}
        </>
      )}
    </BoardLink>
  );
}
