// A game on this device, as a value: against the computer, or two people at one screen.
import { randomId, randomUint32 } from "../device/random";
import { judge, stakes, stepBack } from "../engine/rules";
import type { Action, Color, Computer, Game, GameResult, Rival, Variant } from "../terms";
import { isRung, opposite, rivalOf, withAction } from "../terms";
import { sharedEdition } from "./known-server";
import type { Owned } from "./owners";

export interface LocalGame extends Game, Owned {
  id: string;
  /** Null when two people play. */
  computer: (Computer & { opens: boolean }) | null;
  /** What a win is worth. Undo makes it 0. */
  points: number;
  /** Set by a hint or an undo. Version 0.1.0 did not set it, so ask `isAided`. */
  wasAided?: boolean;
  result: GameResult | null;
}

export function twoPlayerGame({ rule, opening }: Variant): LocalGame {
  const start = { rule, opening, moves: [], choices: [] };
  return { ...start, id: randomId(), computer: null, points: 0, owner: null, result: null };
}

/** How a game stores its rival. */
export function rivalFields(rival: Rival): Pick<Computer, "level" | "rung"> {
  return isRung(rival) ? { level: "easy", rung: rival } : { level: rival };
}

/** What an unaided win is worth. */
export function pointsAgainst(rival: Rival, variant: Variant): number {
  return isRung(rival) ? 0 : stakes(variant, rival).points;
}

export function computerGame(game: LocalGame, rival: Rival, opens: boolean): LocalGame {
  const edition = isRung(rival) ? 0 : sharedEdition(stakes(game, rival).edition);
  const computer = { ...rivalFields(rival), edition, seed: randomUint32(), opens };
  return { ...game, points: pointsAgainst(rival, game), computer };
}

/** Whether the player has had a hint, taken a move back, or given up the game's points for help. */
export function isAided(game: LocalGame): boolean {
  const { computer, wasAided = false, points } = game;
  return wasAided || (computer !== null && points < pointsAgainst(rivalOf(computer), game));
}

/** The person's colour against the computer, which an opening may swap. Null with two people. */
export function playerColor(game: LocalGame): Color | null {
  if (!game.computer) return null;
  const { openerColor } = judge(game);
  return game.computer.opens ? opposite(openerColor) : openerColor;
}

export function isComputersTurn(game: LocalGame): boolean {
  return game.computer !== null && !game.result && judge(game).turn !== playerColor(game);
}

export function isPaidWin(game: LocalGame): boolean {
  return game.points > 0 && game.result?.winner === playerColor(game);
}

/** Throws a `Refusal` if the rules do not allow the action. */
export function played(game: LocalGame, action: Action): LocalGame {
  const next = withAction(game, action);
  return { ...next, result: judge(next).result };
}

export function resigned(game: LocalGame): LocalGame {
  const loser = playerColor(game) ?? judge(game).turn;
  return { ...game, result: { winner: opposite(loser), reason: "resign", line: [] } };
}

/** The game before a person's last action. Null if there is none, or if it has won points. */
export function undone(game: LocalGame): LocalGame | null {
  if (isPaidWin(game) || game.result?.reason === "resign") return null;

  let earlier = stepBack<LocalGame>({ ...game, points: 0, wasAided: true, result: null });
  while (earlier && isComputersTurn(earlier)) earlier = stepBack(earlier);
  return earlier;
}

/** A new game on the same terms, with a new seed, and against the same rival unless given another. */
export function again(game: LocalGame, rival?: Rival): LocalGame {
  const { computer } = game;
  const fresh = twoPlayerGame(game);
  return computer ? computerGame(fresh, rival ?? rivalOf(computer), computer.opens) : fresh;
}

/** Whether a person has acted in it. */
export function hasBegun(game: LocalGame): boolean {
  return game.result !== null || undone(game) !== null;
}

/** Whether a person has moved in it and it has not ended. */
export function isUnderWay(game: LocalGame | null): game is LocalGame {
  return game !== null && !game.result && hasBegun(game);
}
