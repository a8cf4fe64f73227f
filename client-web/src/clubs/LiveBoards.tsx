// Every game that the members are playing, on one screen.
import type { JSX } from "preact";

import type { Club, GamePage, GameState } from "../api/messages";
import { stonesOf } from "../board/geometry";
import { Picture } from "../board/Picture";
import { StoneIcon } from "../components/players";
import { playerText } from "../i18n/wording";
import { t } from "../i18n/words";
import { boardsPollMs } from "../limits";
import { pathTo } from "../navigation/paths";
import { getAsMe } from "../online/session";
import { type Color, colors } from "../terms";
import { Loaded } from "../ui/loading";
import { usePolled } from "./polling";
import { clubRoute } from "./requests";

/** By login name. Only a teacher has any. */
type RealNames = ReadonlyMap<string | null, string | null>;

/** The oldest first, so that a new game moves no board from its place. */
async function fetchGames(id: string): Promise<GameState[]> {
  const { games } = await getAsMe<GamePage>(clubRoute(id, "games"));
  return games.sort((a, b) => a.created_at.localeCompare(b.created_at));
}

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

export function LiveBoards({
  club,
  realNames,
}: {
  club: Club;
  realNames?: RealNames;
}): JSX.Element {
  const games = usePolled(() => fetchGames(club.id), boardsPollMs);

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
