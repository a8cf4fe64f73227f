// Games that were played in Sebaris, made ready for a search on the device.
import type { GameState } from "../../../api/messages";
import { randomId } from "../../../device/random";
import { dateText, pairingText } from "../../../i18n/wording";
import { type Game, type GameResult, usualSize } from "../../../terms";
import type { Hit, PlainGame, Shelf } from "../worker";
import { type FoundGame, searcher } from "./source";

export interface Played extends Game {
  result: GameResult | null;
  title: string;
  time: number;
}

export function playedOnline(state: GameState): Played {
  return { ...state, title: pairingText(state), time: new Date(state.created_at).getTime() };
}

function plain({ size = usualSize, rule, result, moves }: Played): PlainGame {
  return { size, rule, moves, result: result && (result.winner ?? "draw") };
}

export async function shelfOf(games: Played[]): Promise<Shelf> {
  return { key: randomId(), lines: [await searcher.ask("packGames", [games.map(plain)])] };
}

/** `games` are those of the shelf on which `hit` was found. */
export function describedAmong(games: Played[], hit: Hit): FoundGame {
  const game = games[hit.index];
  return { ...hit, title: game?.title ?? "", facts: game ? [dateText(game.time)] : [] };
}
