// Every entrant's games, side by side.
import type { JSX } from "preact";

import type { Entrant, EntrantGame, Tournament } from "../api/messages";
import { StoneIcon } from "../components/players";
import { t } from "../i18n/words";
import { pageSize } from "../limits";
import { pathTo } from "../navigation/paths";
import type { TournamentProps } from "./following";
import { EntrantLink, EntrantPages } from "./Standings";
import { entrantText, ownScoreText, scoreText } from "./wording";

interface Columns {
  kind: "opponents" | "rounds" | "games";
  count: number;
  /** The column of an entrant's game, from 1. */
  of: (game: EntrantGame, index: number) => number | null;
}

/** A round robin of one page has the usual square. An arena has no rounds to go by. */
function columnsOf({ format, players, round }: Tournament, entries: Entrant[]): Columns {
  if (format === "round_robin" && players <= pageSize) {
    return { kind: "opponents", count: players, of: (game) => game.opponent_place };
  }
  if (format !== "arena") return { kind: "rounds", count: round, of: (game) => game.round };

  const count = Math.max(0, ...entries.map(({ games }) => games?.length ?? 0));
  return { kind: "games", count, of: (_, index) => index + 1 };
}

function Encounter({
  game,
  namesOpponent,
}: {
  game: EntrantGame;
  namesOpponent: boolean;
}): JSX.Element {
  const score = ownScoreText(game);
  const opponent = game.opponent === null ? t("pairing.bye") : entrantText(game.opponent);
  const Tag = game.game ? "a" : "span";

  return (
    <Tag
      class="encounter"
      href={game.game ? pathTo("game", game.game) : undefined}
      title={opponent}
    >
      <strong>{score}</strong>
      <small aria-hidden="true">
        {game.opponent === null ? opponent : <StoneIcon color={game.first ? "black" : "white"} />}
        {namesOpponent && game.opponent_place}
      </small>
      <span class="unseen">{opponent}</span>
    </Tag>
  );
}

function Sheet({ tournament, entries }: TournamentProps & { entries: Entrant[] }): JSX.Element {
  const { kind, count, of } = columnsOf(tournament, entries);
  const columns = Array.from({ length: count }, (_, index) => index + 1);

  const cell = ({ games, place }: Entrant, column: number): JSX.Element => (
    <td class={kind === "opponents" && column === place ? "oneself" : undefined}>
      {games
        ?.filter((game, index) => of(game, index) === column)
        .map((game) => (
          <Encounter game={game} namesOpponent={kind !== "opponents"} />
        ))}
    </td>
  );
  return (
    <>
      <div class="cross-table" role="region" aria-label={t("tab.cross")} tabIndex={0}>
        <table class="standings">
          <thead>
            <tr>
              <th class="name">{t("standing.player")}</th>
              <th>{t("entrant.score")}</th>
              {columns.map((column) => (
                <th>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entries.map((entrant) => (
              <tr key={entrant.number} aria-current={entrant.number === tournament.me?.number}>
                <th scope="row">
                  <small>{entrant.place}</small> <EntrantLink {...entrant} />
                </th>
                <td class="score">{scoreText(entrant.score)}</td>
                {columns.map((column) => cell(entrant, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small>
        {t(`cross.${kind}`)} {t("cross.legend")}
      </small>
    </>
  );
}

export function CrossTable({ tournament }: TournamentProps): JSX.Element {
  return (
    <EntrantPages tournament={tournament} withGames>
      {(entries) => <Sheet tournament={tournament} entries={entries} />}
    </EntrantPages>
  );
}
