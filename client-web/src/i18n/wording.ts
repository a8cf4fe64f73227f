// Values of the game, put into words.
import type { Standing, Terms } from "../api/messages";
import { type NamedOpening, namedOpeningOf } from "../engine/openings";
import { lowTimeMs } from "../limits";
import type { Clock, Color, Game, GameResult, Move, Variant } from "../terms";
import { colorOfPly, opposite, usualVariant } from "../terms";
import { language } from "./language";
import { t, tOr } from "./words";

/** The app's language as this browser spells it, so that `en-GB` keeps its order of dates. */
function locale(): string {
  const { tag } = language.value;
  return navigator.languages.find((it) => it.startsWith(`${tag}-`)) ?? tag;
}

export function numberText(value: number): string {
  return value.toLocaleString(locale());
}

export function dateText(time: string | number, timeStyle?: "short"): string {
  return new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle });
}

/** `1:02:03`, `4:56`, or with little time left `0:07.8`. */
export function timeText(ms: number, mayShowTenths = true): string {
  const hasTenths = mayShowTenths && ms < lowTimeMs;
  const seconds = hasTenths ? Math.floor(ms / 1000) : Math.ceil(ms / 1000);
  const text = new Date(seconds * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^0(0:0?)?/, "");
  return hasTenths ? `${text}.${Math.floor(ms / 100) % 10}` : text;
}

/** A slow game's time: `2d 23h`, `5h 10m`, or in the last hour `4:56`. It is never rounded up. */
export function slowTimeText(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (days > 0) return t("slow.daysHours", { days, hours: hours % 24 });
  return hours > 0 ? t("slow.hoursMinutes", { hours, minutes: minutes % 60 }) : timeText(ms, false);
}

export function clockText(clock: Clock): string {
  if (!clock) return t("pace.none");
  if ("days" in clock) return t("slow.daysAMove", { days: clock.days });

  const { initial_s, increment_s } = clock;
  const initial = initial_s % 60 === 0 ? initial_s / 60 : timeText(initial_s * 1000, false);
  return `${initial}+${increment_s}`;
}

export function variantText({ rule, opening }: Variant): string {
  const ruleName = t(`rule.${rule}`);
  return opening === usualVariant.opening ? ruleName : `${ruleName} · ${t(`opening.${opening}`)}`;
}

/** As in `D4 Kagetsu`. */
export function openingText({ code, name }: NamedOpening): string {
  return `${code} ${tOr(`openingName.${name.toLowerCase()}`, name)}`;
}

/** Null unless the moves begin one of Renju's named openings. */
export function openingName(game: Pick<Game, "rule" | "size" | "moves">): string | null {
  const opening = namedOpeningOf(game);
  return opening && openingText(opening);
}

export function stakesText({ rated }: Pick<Terms, "rated">): string {
  return t(rated ? "terms.rated" : "terms.casual");
}

export function termsText(terms: Terms): string {
  return [clockText(terms.clock), variantText(terms), stakesText(terms)].join(" · ");
}

export function pointsText(points: number): string {
  return points > 0 ? t("points.some", { points }) : t("points.none");
}

export function bestText(best: Standing["best"]): string {
  if (!best) return "–";
  return t("standing.bestWin", { level: t(`level.${best.level}`), stones: best.stones });
}

export function playerText(name: string | null): string {
  if (name === null) return t("player.deleted");

  const [kind, tag] = name.split("~");
  if (tag === undefined) return name;
  if (kind === "Computer") return t("player.computerAt", { level: tOr(`level.${tag}`, tag) });
  if (kind === "Deleted") return t("player.deletedAs", { name: tag });
  if (kind === "Bot") return `${t("player.bot")} ${tag}`;
  return kind === "Guest" ? `${t("player.guest")} ${tag}` : name;
}

export function pairingText(game: Record<Color, string | null>): string {
  return `${playerText(game.black)} – ${playerText(game.white)}`;
}

export function moveText(ply: number, move: Move): string {
  const color = t(`color.${colorOfPly(ply)}`);
  return move === "pass" ? t("move.passes", { color }) : t("move.plays", { color, point: move });
}

export function winnerText({ winner, reason }: GameResult, viewer: Color | null): string {
  if (!winner) return t(reason === "aborted" ? "result.aborted" : "result.draw");
  if (!viewer) return t("result.wins", { color: t(`color.${winner}`) });
  return t(winner === viewer ? "result.youWin" : "result.youLose");
}

export function reasonText({ winner, reason }: GameResult): string {
  return tOr(`reason.${reason}`, "", { loser: winner ? t(`color.${opposite(winner)}`) : "" });
}

export function moveName(move: Move): string {
  return move === "pass" ? t("game.pass") : move;
}
