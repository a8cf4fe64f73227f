// A player's online games, a page at a time.
import type { JSX } from "preact";

import type { GamePage, GameState } from "../api/messages";
import { dateText, termsText } from "../i18n/wording";
import { pathTo } from "../navigation/paths";
import { seatOf } from "../online/live-game";
import type { Player } from "../online/session";
import { Paged, type Slice } from "../ui/loading";
import { GameRow, ResultBadge } from "./GameRow";
import { Pairing } from "./players";

interface Props {
  /** Whose wins and losses they are. */
  player: Player;
  fetchPage: (cursor: string | null) => Promise<GamePage>;
  whenEmpty: string;
}

/** Give it a `key` that changes with the list. */
export function OnlineGames({ player, fetchPage, whenEmpty }: Props): JSX.Element {
  const load = async (cursor: string | null): Promise<Slice<GameState>> => {
    const { games, next } = await fetchPage(cursor);
    return { items: games, next };
  };
  const row = (game: GameState): JSX.Element => (
    <GameRow
      key={game.game}
      href={pathTo("game", game.game)}
      game={game}
      title={<Pairing game={game} />}
      detail={`${termsText(game)} · ${dateText(game.created_at)}`}
      badge={<ResultBadge result={game.result} color={seatOf(game, player)} />}
    />
  );

  return (
    <Paged load={load} whenEmpty={whenEmpty}>
      {(games) => <ul class="rows">{games.map(row)}</ul>}
    </Paged>
  );
}
