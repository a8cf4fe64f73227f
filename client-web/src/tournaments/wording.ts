// A tournament's values, put into words.
import type { EntrantGame, Pairing, PairingResult, Tournament } from "../api/messages";
import { playerText, termsText } from "../i18n/wording";
import { t, tOr } from "../i18n/words";

/** By login name. Only a class's teacher has any, and only on the organiser's screen. */
export type RealNames = ReadonlyMap<string, string | null>;

export function entrantText(name: string, realNames?: RealNames): string {
  const number = /^Player~(\d+)$/.exec(name)?.[1];
  return realNames?.get(name) ?? (number ? t("entrant.former", { number }) : playerText(name));
}

/** Such as `3½`, `¼` or `0`. Every score and tie-break is a multiple of a quarter. */
export function scoreText(score: number): string {
  const whole = Math.floor(score);
  const part = ["", "¼", "½", "¾"][Math.round((score - whole) * 4)] ?? "";
  return whole === 0 && part ? part : `${whole}${part}`;
}

const scores: Record<PairingResult, [first: number, second: number]> = {
  first: [1, 0],
  second: [0, 1],
  draw: [0.5, 0.5],
  neither: [0, 0],
  bye: [1, 0],
};

/** A game that was not played has signs for its scores, as on any tournament's wall. */
function sideText(score: number, isForfeit: boolean): string {
  if (!isForfeit || score === 0.5) return scoreText(score);
  return score > 0 ? "+" : "−";
}

export function resultText(result: PairingResult, isForfeit = false): string {
  if (result === "bye") return "1";
  return scores[result].map((score) => sideText(score, isForfeit)).join(isForfeit ? " : " : "–");
}

/** What a game gave the entrant whose line it is in. */
export function ownScoreText({ result, first, forfeit }: EntrantGame): string {
  if (result === null) return "…";
  return sideText(scores[result][first || result === "bye" ? 0 : 1], forfeit);
}

export function playersText(
  { first, second }: Pick<Pairing, "first" | "second">,
  realNames?: RealNames,
): string {
  return `${entrantText(first, realNames)} – ${second === null ? t("pairing.bye") : entrantText(second, realNames)}`;
}

export function durationText(seconds: number): string {
  if (seconds >= 86_400 && seconds % 86_400 === 0)
    return t("slow.days", { count: seconds / 86_400 });
  if (seconds >= 3600 && seconds % 3600 === 0)
    return t("duration.hours", { count: seconds / 3600 });
  if (seconds >= 60 && seconds % 60 === 0) return t("duration.minutes", { count: seconds / 60 });
  return t("duration.seconds", { count: seconds });
}

/** Such as "Swiss · 5 rounds · 3+2 · Renju · Rated". */
export function summaryText(tournament: Tournament): string {
  const { format, rounds, minutes, double, real_boards } = tournament;
  return [
    t(`format.${format}`),
    rounds && t("tournament.rounds", { count: rounds }),
    minutes && durationText(minutes * 60),
    double && t("tournament.double"),
    real_boards ? t("tournament.realBoards") : termsText(tournament),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function endText({ end_reason }: Tournament): string {
  return tOr(`ending.${end_reason}`, t("ending.finished"));
}
