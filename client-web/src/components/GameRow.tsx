// A game in a list.
import type { ComponentChildren, JSX } from "preact";

import { stonesOf } from "../board/geometry";
import { Picture } from "../board/Picture";
import { pairingText, termsText } from "../i18n/wording";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { isMyTurn, ownGames } from "../online/games";
import type { Color, Game, GameResult } from "../terms";

interface Props {
  href: string;
  game?: Game;
  title: string;
  detail: ComponentChildren;
  badge?: ComponentChildren;
  /** Goes under the link. */
  children?: ComponentChildren;
}

export function GameRow({ href, game, title, detail, badge, children }: Props): JSX.Element {
  return (
    <li>
      <a class="row" href={href}>
        {game && <Picture size={game.size} stones={stonesOf(game.moves)} />}
        <div>
          <strong>{title}</strong>
          <small>{detail}</small>
        </div>
        {badge}
      </a>
      {children}
    </li>
  );
}

interface BadgeProps {
  result: GameResult | null;
  color: Color | null;
}

/** How a game went for the player of `color`. */
export function ResultBadge({ result, color }: BadgeProps): JSX.Element {
  const badge = (text: string, tone = ""): JSX.Element => (
    <span class={`badge ${tone}`}>{text}</span>
  );

  if (!result) return badge(t("result.inPlay"), "accent");
  if (!result.winner)
    return badge(t(result.reason === "aborted" ? "result.aborted" : "result.draw"));
  if (!color) return badge(t("result.wins", { color: t(`color.${result.winner}`) }));
  return result.winner === color ? badge(t("result.won"), "good") : badge(t("result.lost"), "bad");
}

export function OwnGameRows(): JSX.Element[] {
  return ownGames.value.map((live) => (
    <GameRow
      key={live.state.game}
      href={pathTo("game", live.state.game)}
      game={live.state}
      title={live.state.status === "waiting" ? t("invite.waiting") : pairingText(live.state)}
      detail={termsText(live.state)}
      badge={isMyTurn(live) && <span class="badge accent">{t("turn.yours")}</span>}
    />
  ));
}
