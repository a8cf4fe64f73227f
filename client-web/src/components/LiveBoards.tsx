// Games in play, on one screen.
import "./live-boards.css";

import type { JSX } from "preact";

import type { GameState } from "../api/messages";
import { stonesOf } from "../board/geometry";
import { Picture } from "../board/Picture";
import { playerText } from "../i18n/wording";
import { t } from "../i18n/words";
import { boardsPollMs } from "../limits";
import { pathTo } from "../navigation/paths";
import { type Color, colors } from "../terms";
import { Loaded } from "../ui/loading";
import { usePolled } from "../ui/polling";
import { StoneIcon } from "./players";

/** By login name. Only a teacher has any. */
type RealNames = ReadonlyMap<string | null, string | null>;

/** The least width of a board. More games get smaller ones, so that a class fits one screen. */
function sidePx(games: number): number {
  if (games <= 4) return 240;
  return games <= 12 ? 160 : 120;
}

function LiveBoard({ game, realNames }: { game: GameState; realNames?: RealNames }): JSX.Element {
  const stones = stonesOf(game.moves);
  const nameOf = (color: Color): string => realNames?.get(game[color]) ?? playerText(game[color]);

  return (
    <li>
      <a class="tile" href={pathTo("game", game.game)}>
        <Picture stones={stones} last={stones.at(-1)?.at} />
        {colors.map((color) => (
          <span class={color === game.turn ? "side to-move" : "side"}>
            <StoneIcon color={color} />
            <bdi title={nameOf(color)}>{nameOf(color)}</bdi>
          </span>
        ))}
      </a>
    </li>
  );
}

interface Props {
  load: () => Promise<GameState[]>;
  realNames?: RealNames;
}

export function LiveBoards({ load, realNames }: Props): JSX.Element {
  const games = usePolled(load, boardsPollMs);

  const show = (all: GameState[]): JSX.Element =>
    all.length === 0 ? (
      <p class="card empty">{t("lobby.noGames")}</p>
    ) : (
      <ul class="live-boards" style={{ "--side": `${sidePx(all.length)}px` }}>
        {all.map((game) => (
          <LiveBoard key={game.game} game={game} realNames={realNames} />
        ))}
      </ul>
    );
  return <Loaded from={games}>{show}</Loaded>;
}
