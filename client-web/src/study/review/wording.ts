// A review in a beginner's words.
import type { Standing, TurningPoint } from "../../engine/study";
import { moveName } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { opposite } from "../../terms";

type Name = "color" | "other" | "played" | "better" | "shape" | "point";

function namesIn({ color, played, better, threat, threatAt }: TurningPoint): Record<Name, string> {
  return {
    color: t(`color.${color}`),
    other: t(`color.${opposite(color)}`),
    played: moveName(played),
    better,
    shape: threat ? t(`shape.${threat.shape}`) : "",
    point: threatAt ?? "",
  };
}

export function lapseHeadline(point: TurningPoint): string {
  return t(`lapse.${point.lapse}`, namesIn(point));
}

export function lapseText(point: TurningPoint): string {
  const { lapse, threat, threatAt, better } = point;
  const names = namesIn(point);
  if (point.isLostAlready) return t("lapse.lostAlready", names);
  if (lapse === "missed_win" && threat && threatAt === better) return t("lapse.atOnce", names);

  const ending = threat && threatAt ? ` ${t("lapse.decidedBy", names)}` : "";
  if (lapse === "losing_move") {
    const defence = t(point.isSlim ? "lapse.lastChance" : "lapse.losing_move.text", names);
    return `${t("lapse.otherWins", names)}${ending} ${defence}`;
  }
  return t(`lapse.${lapse}.text`, names) + ending;
}

export function standingText({ made, winner, blackChance }: Standing): string {
  const move = made ? t("review.makes", { shape: t(`shape.${made}`) }) : "";
  if (made === "five") return move;
  if (winner) return `${move} ${t("study.forcedWin", { color: t(`color.${winner}`) })}`;
  return `${move} ${t("review.chances", { black: blackChance, white: 100 - blackChance })}`;
}
