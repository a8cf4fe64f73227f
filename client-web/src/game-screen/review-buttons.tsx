// The one tap from a finished game to its review.
import type { JSX } from "preact";

import type { GameState } from "../api/messages";
import { playerText } from "../i18n/wording";
import { t } from "../i18n/words";
import { type LocalGame, playerColor } from "../local/local-game";
import { navigate } from "../navigation/router";
import { reviewLink, type Reviewed } from "../positions/links";
import { type Color, colors, type GameResult } from "../terms";
import { Button } from "../ui/controls";
import { opponentText } from "./local/status";

function ReviewButton({ game }: { game: Reviewed }): JSX.Element {
  return (
    <Button
      icon="chart"
      disabled={game.moves.length === 0}
      onClick={() => navigate(reviewLink(game))}
    >
      {t("page.review")}
    </Button>
  );
}

function verdictOf(result: GameResult | null): Reviewed["result"] {
  return !result || result.reason === "aborted" ? null : (result.winner ?? "draw");
}

export function LocalReviewButton({ game }: { game: LocalGame }): JSX.Element {
  const mine = playerColor(game);
  const nameOf = (color: Color): string | null => {
    if (!mine) return null;
    return color === mine ? game.owner : opponentText(game);
  };

  const names = { black: nameOf("black"), white: nameOf("white") };
  const own = mine ? [mine] : [...colors];
  return <ReviewButton game={{ ...game, ...names, result: verdictOf(game.result), own }} />;
}

export function OnlineReviewButton(props: { state: GameState; mine: Color | null }): JSX.Element {
  const { state, mine } = props;
  const names = { black: playerText(state.black), white: playerText(state.white) };
  const own = mine ? [mine] : [];
  return <ReviewButton game={{ ...state, ...names, result: verdictOf(state.result), own }} />;
}
