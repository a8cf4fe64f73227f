// What the screen says about a game on this device: its players, its result and its points.
import type { JSX } from "preact";

import { judge } from "../../engine/rules";
import { pointsText, variantText } from "../../i18n/wording";
import { t, tOr } from "../../i18n/words";
import { type PastGame, pastGames } from "../../local/history";
import { hasBegun, isAided, type LocalGame, playerColor } from "../../local/local-game";
import { isOwn, type Owned, ownerOf } from "../../local/owners";
import { pathTo } from "../../navigation/paths";
import { account, isLoggedIn } from "../../online/session";
import { type Color, colors, type GameResult, isRung, type Rival, rivalOf } from "../../terms";
import { Seat, Verdict } from "../parts";

export function rivalText(rival: Rival): string {
  return isRung(rival) ? tOr(`rung.${rival}`, String(rival)) : t(`level.${rival}`);
}

export function opponentText({ computer }: LocalGame): string {
  if (!computer) return t("page.twoPlayers");
  return t("player.computerAt", { level: rivalText(rivalOf(computer)) });
}

export function localTitle(game: LocalGame): string {
  return `${opponentText(game)} · ${variantText(game)}`;
}

/** The account that the game counts for, or would if the player moved now. Null for the guest. */
function accountOf(game: LocalGame): string | null {
  return hasBegun(game) ? ownerOf(game) : (account.value?.name ?? null);
}

export function LocalSeats({ game }: { game: LocalGame }): JSX.Element[] {
  const { turn, openerColor } = judge(game);
  const mine = playerColor(game);
  const person = accountOf(game) ?? t(account.value ? "player.guest" : "player.you");

  const wording = (color: Color): [name: string, detail: string] => {
    const colorName = t(`color.${color}`);
    if (color === mine) return [person, colorName];
    if (game.computer) {
      const rival = rivalOf(game.computer);
      if (isRung(rival)) return [rivalText(rival), t("ladder.rung", { rung: rival })];
      return [t("player.computer"), `${rivalText(rival)} · ${pointsText(game.points)}`];
    }
    return [t(color === openerColor ? "player.first" : "player.second"), colorName];
  };

  return colors.map((color) => {
    const [name, detail] = wording(color);
    return <Seat color={color} isToAct={!game.result && turn === color} {...{ name, detail }} />;
  });
}

/** Whose a win in an unfinished game will be, on a device with an account. */
export function winnerToBe(game: LocalGame): string {
  if (game.points === 0 || !account.value) return "";

  const name = accountOf(game);
  return name === null ? t("game.winForGuest") : t("game.winFor", { name });
}

export function unfinishedText(game: LocalGame): string {
  const facts = [
    variantText(game),
    t("count.moves", { count: game.moves.length }),
    winnerToBe(game),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** Whether a win's points are waiting, counted or refused, and why. */
export function claimText(game: Owned & Pick<PastGame, "claim">): string {
  const { claim } = game;
  const owner = ownerOf(game);
  if (!claim) return "";

  const reason = tOr(`claim.${claim.reason}`, tOr(`error.${claim.reason}`, claim.reason ?? ""));
  switch (claim.status) {
    case "accepted":
      return t("claim.counted");
    case "pending":
      return t("claim.waiting", { reason: t("claim.checking") });
    case "unsent":
      if (owner === null) return t("claim.waiting", { reason: t("claim.guest") });
      if (!isOwn(game)) return t("claim.forOwner", { name: owner });
      if (!isLoggedIn.value) return t("claim.waiting", { reason: t("claim.unauthorized") });
      return t("claim.waiting", { reason: reason || t("claim.unreachable") });
    case "voided":
      return t("claim.refused", { reason: t("claim.voided") });
    default:
      return t("claim.refused", { reason });
  }
}

export function LocalVerdict(props: { game: LocalGame; result: GameResult }): JSX.Element {
  const { game, result } = props;
  const past = pastGames.value?.find(({ id }) => id === game.id);
  const viewer = playerColor(game);
  const isUncounted = game.computer?.rung && result.winner === viewer && isAided(game);

  return (
    <Verdict result={result} viewer={viewer}>
      {isUncounted
        ? t("ladder.aided")
        : past?.claim && (
            <>
              <a href={pathTo("history")}>{pointsText(game.points)}</a> · {claimText(past)}
            </>
          )}
    </Verdict>
  );
}
