// A search's numbers, put into words.
import type { ExplorerReply } from "../../api/messages";
import { numberText } from "../../i18n/wording";
import { t } from "../../i18n/words";

export function gamesText(count: number): string {
  return t("search.games", { count, games: numberText(count) });
}

/** In at most four characters, to fit on a point of the board. */
export function shortCount(count: number): string {
  if (count < 1000) return String(count);
  return count < 1e6 ? `${Math.floor(count / 1000)}k` : `${Math.floor(count / 1e6)}M`;
}

/** Empty if none of the games has a result. */
export function resultsText({ black, white, draws }: ExplorerReply): string {
  if (black + white + draws === 0) return "";
  return t("search.results", {
    black: numberText(black),
    white: numberText(white),
    draws: numberText(draws),
  });
}
