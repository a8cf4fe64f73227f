// The one sentence that says what an opening waits for.
import { judge } from "../../engine/rules";
import { t } from "../../i18n/words";
import type { Game, Phase } from "../../terms";
import type { Acting } from "./acting";

type Topic = Exclude<Phase, "play"> | "place_centre" | "place_anywhere" | "swap_declared" | "sixth";

function topicOf(game: Game, isProposing: boolean): Topic | null {
  const due = judge(game);
  if (!due.inOpening) return due.awaitsLastStone ? "sixth" : null;
  if (isProposing) return "propose";
  if (due.phase === "swap" && game.declared) return "swap_declared";
  if (due.phase !== "place") return due.phase;

  if (due.reach === null) return "place_anywhere";
  return due.reach === 0 ? "place_centre" : "place";
}

/** `acting` is null for the player who waits, and for a spectator. Null after the opening. */
export function openingSentence(game: Game, acting: Acting | null): string | null {
  const topic = topicOf(game, Boolean(acting?.draft));
  if (!topic) return null;

  const { turn, nextStone, reach, proposals } = judge(game);
  return t(acting ? `phase.${topic}` : `awaited.${topic}`, {
    color: t(`color.${turn}`),
    stone: t(`stone.${nextStone}`),
    side: 2 * (reach ?? 0) + 1,
    count: game.declared ?? proposals,
  });
}
