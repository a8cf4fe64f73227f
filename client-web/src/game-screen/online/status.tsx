// What the screen says about an online game: who sits where, the clocks, and whose turn it is.
import type { JSX } from "preact";

import { PlayerLink, Rating } from "../../components/players";
import { playerText, pointsText, timeText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { lowTimeMs } from "../../limits";
import { isMyTurn } from "../../online/games";
import { type LiveGame, timeLeftMs } from "../../online/live-game";
import { type Color, colors } from "../../terms";
import { useNow } from "../../ui/hooks";
import { claimText } from "../local/status";
import { Seat, Turn, Verdict } from "../parts";

export interface Seated {
  live: LiveGame;
  /** The colour of the person at this screen, or null for a spectator. */
  mine: Color | null;
}

function Clock({ live, color }: { live: LiveGame; color: Color }): JSX.Element | null {
  const isRunning = live.state.clocks?.running === color;
  const leftMs = timeLeftMs(live, color, useNow(isRunning, 100));
  if (leftMs === null) return null;

  const look = live.state.result ? "over" : leftMs < lowTimeMs ? "low" : "";
  return (
    <span class={`clock ${look}`} role="timer">
      {timeText(leftMs)}
    </span>
  );
}

export function OnlineSeats({ live }: { live: LiveGame }): JSX.Element[] {
  const { state, claimAt } = live;
  const isInPlay = state.status === "playing";

  const detail = (color: Color): JSX.Element | string => {
    if (isInPlay && claimAt[color] !== undefined) return <span class="bad">{t("game.away")}</span>;
    const rating = state.ratings[color];
    return rating ? <Rating {...rating} /> : t(`color.${color}`);
  };
  return colors.map((color) => (
    <Seat
      color={color}
      isToAct={isInPlay && state.turn === color}
      name={<PlayerLink name={state[color]} />}
      detail={detail(color)}
      clock={<Clock live={live} color={color} />}
    />
  ));
}

/** A timer's ticks are not announced. */
export function Countdown({ endsAt }: { endsAt: number }): JSX.Element {
  const leftMs = Math.max(0, endsAt - useNow(true, 250));
  return (
    <span role="timer" aria-live="off">
      {timeText(leftMs, false)}
    </span>
  );
}

export function OnlineStatus({ live, mine }: Seated): JSX.Element {
  const { result, award, turn, abort_in_ms } = live.state;
  if (result) {
    return (
      <Verdict result={result} viewer={mine}>
        {award && `${pointsText(award.points)} · ${claimText({ claim: award, owner: null })}`}
      </Verdict>
    );
  }

  const others = t("turn.of", { name: playerText(live.state[turn]) });
  const text = isMyTurn(live) ? t("turn.yours") : live.sentMove ? t("turn.sending") : others;
  return (
    <Turn text={text} game={live.state}>
      {abort_in_ms !== null && (
        <>
          {t("game.abortsIn")} <Countdown endsAt={live.timedAt + abort_in_ms} />
        </>
      )}
    </Turn>
  );
}
