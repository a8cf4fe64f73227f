// Black's proposals for the fifth stone, as signs on the board and in words.
import { t } from "../i18n/words";
import type { Game, Point } from "../terms";
import type { Mark } from "./Picture";

type Proposed = Pick<Game, "moves" | "proposed">;

/** How many stones are down when Black proposes. */
const proposalPly = 4;

/** They show just before the fifth stone, and with it. */
function shownAt({ proposed = [] }: Proposed, ply: number): Point[] {
  return ply === proposalPly || ply === proposalPly + 1 ? proposed : [];
}

/** `ply` is how many of the game's moves are on the board. */
export function proposalMarks(game: Proposed, ply: number): Mark[] {
  const picked = game.moves.slice(proposalPly, ply);
  const kind = picked.length > 0 ? "declined" : "proposed";
  return shownAt(game, ply)
    .filter((at) => !picked.includes(at))
    .map((at) => ({ at, kind, words: t(`board.${kind}`) }));
}

export function proposalText(game: Proposed, ply: number): string {
  const points = shownAt(game, ply).join(", ");
  return points && t("proposal.made", { points });
}
