// The games that reached a position. Each opens at that position.
import type { JSX } from "preact";

import { t } from "../../i18n/words";
import { analysisLink } from "../../positions/links";
import type { Move, Position } from "../../terms";
import { IconButton } from "../../ui/controls";
import { Paged } from "../../ui/loading";
import { positionFrom } from "../records/positions";
import type { Findings, FoundGame } from "./sources/source";

/** A position among a record's set-up stones is opened by taking the rest of them as moves. */
function linkTo(game: FoundGame, { size, rule }: Position): string {
  const setup_plies = Math.min(game.setup_plies, game.ply);
  const position = positionFrom({ ...game, size, setup_plies }, rule);
  return analysisLink(position, game.ply - setup_plies);
}

function factsOf(game: FoundGame, position: Position): string {
  const { result, isVariation, rule, moves, facts } = game;
  const verdict =
    result === "draw"
      ? t("result.draw")
      : result && t("result.wins", { color: t(`color.${result}`) });

  const all = [
    isVariation ? t("search.variation") : verdict,
    t("count.moves", { count: moves.length }),
    rule && rule !== position.rule && t(`rule.${rule}`),
    ...facts,
  ];
  return all.filter(Boolean).join(" · ");
}

interface Props {
  position: Position;
  list: Findings["list"];
  onPlay: (line: Move[]) => void;
}

/** Give it a `key` that changes with the list. */
export function FoundGames({ position, list, onPlay }: Props): JSX.Element {
  const row = (game: FoundGame): JSX.Element => (
    <li>
      <a class="row" href={linkTo(game, position)}>
        <div>
          <strong>{game.title}</strong>
          <small>{factsOf(game, position)}</small>
        </div>
      </a>
      {game.ply < game.moves.length && (
        <IconButton
          icon="plus"
          label={t("search.addLine", { game: game.title })}
          onClick={() => onPlay(game.moves.slice(game.ply))}
        />
      )}
    </li>
  );

  return (
    <Paged load={list} whenEmpty={t("search.none")}>
      {(games) => (
        <ul class="rows found-games" aria-label={t("search.found")}>
          {games.map(row)}
        </ul>
      )}
    </Paged>
  );
}
