// A game in a list.
import type { ComponentChildren, JSX } from "preact";

import { stonesOf } from "../board/geometry";
import { Picture } from "../board/Picture";
import { playerText, slowTimeText, termsText } from "../i18n/wording";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { isMyTurn } from "../online/games";
import { type LiveGame, timeLeftMs } from "../online/live-game";
import { type Color, type Game, type GameResult, isSlow } from "../terms";
import { useNow } from "../ui/hooks";
import { Pairing } from "./players";

interface Props {
  href: string;
  game?: Game;
  title: ComponentChildren;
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

/** Says how long the player has for their move in a slow game. */
function SlowTimeLeft({ live }: { live: LiveGame }): JSX.Element {
  const { abort_in_ms, turn } = live.state;
  const now = useNow(true, 1000);
  const leftMs =
    abort_in_ms === null ? timeLeftMs(live, turn, now) : live.timedAt + abort_in_ms - now;
  return (
    <span class="time-left">
      {t("slow.left", { time: slowTimeText(Math.max(0, leftMs ?? 0)) })}
    </span>
  );
}

interface OwnProps {
  /** Unfinished online games of the player's. */
  games: LiveGame[];
  /** False under a heading that already says whose turn it is. */
  marksTurns?: boolean;
}

export function OwnGameRows({ games, marksTurns = true }: OwnProps): JSX.Element[] {
  return games.map((live) => {
    const { state } = live;
    const waiting = state.invited
      ? t("invite.waitingFor", { name: playerText(state.invited) })
      : t("invite.waiting");
    return (
      <GameRow
        key={state.game}
        href={pathTo("game", state.game)}
        game={state}
        title={state.status === "waiting" ? waiting : <Pairing game={state} />}
        detail={
          <>
            {termsText(state)}
            {isSlow(state) && isMyTurn(live) && <SlowTimeLeft live={live} />}
          </>
        }
        badge={marksTurns && isMyTurn(live) && <span class="badge accent">{t("turn.yours")}</span>}
      />
    );
  });
}
