// What the screen says about an online game: who sits where, the clocks, and whose turn it is.
import type { JSX } from "preact";

import { isHouseBot, PlayerLink, Rating } from "../../components/players";
import { playerText, pointsText, slowTimeText, timeText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { lowTimeMs } from "../../limits";
import { type LiveGame, timeLeftMs } from "../../online/live-game";
import { type Color, colors, isSlow } from "../../terms";
import { useNow } from "../../ui/hooks";
import { claimText } from "../local/status";
import type { Acting } from "../opening/acting";
import { openingSentence } from "../opening/sentence";
import { Seat, Turn, Verdict } from "../parts";

export interface Seated {
  live: LiveGame;
  /** The colour of the person at this screen, or null for a spectator. */
  mine: Color | null;
}

/** The time by which a game's clocks and countdowns are read. It stands still in an outage. */
export function useGameTime({ heldAt }: LiveGame, isTicking = true): number {
  const now = useNow(isTicking && heldAt === null, 100);
  return heldAt ?? now;
}

function Clock({ live, color }: { live: LiveGame; color: Color }): JSX.Element | null {
  const isRunning = live.state.clocks?.running === color;
  const leftMs = timeLeftMs(live, color, useGameTime(live, isRunning));
  if (leftMs === null) return null;

  // Only the server knows that time is up, since its own stands still in an outage.
  const isUnknown = isRunning && leftMs < 100;
  const isInDoubt = isUnknown || live.heldAt !== null;
  const look = live.state.result ? "over" : isInDoubt ? "held" : leftMs < lowTimeMs ? "low" : "";
  const [pace, wording] = isSlow(live.state) ? ["slow", slowTimeText] : ["", timeText];
  return (
    <span class={`clock ${pace} ${look}`} role="timer">
      {isUnknown ? "–:––" : wording(leftMs)}
    </span>
  );
}

export function OnlineSeats({ live }: { live: LiveGame }): JSX.Element[] {
  const { state, claimAt } = live;
  const isInPlay = state.status === "playing";

  const detail = (color: Color): JSX.Element | string => {
    const isAway = claimAt[color] !== undefined || state.awaited?.includes(color);
    if (isInPlay && isAway) return <span class="bad">{t("game.away")}</span>;
    const rating = state.ratings[color];
    if (!rating) return t(`color.${color}`);
    // A house bot's rating is fixed.
    return <Rating {...rating} change={isHouseBot(state[color] ?? "") ? null : rating.change} />;
  };
  return colors.map((color) => (
    <Seat
      color={color}
      isToAct={isInPlay && state.turn === color}
      name={<PlayerLink name={state[color]} isBot={state[`${color}_bot`] && !state.computer} />}
      detail={detail(color)}
      clock={<Clock live={live} color={color} />}
    />
  ));
}

/** A timer's ticks are not announced. */
export function Countdown({ live, endsAt }: { live: LiveGame; endsAt: number }): JSX.Element {
  const leftMs = Math.max(0, endsAt - useGameTime(live));
  return (
    <span role="timer" aria-live="off">
      {isSlow(live.state) ? slowTimeText(leftMs) : timeText(leftMs, false)}
    </span>
  );
}

/** What has become of the player's own offer, or of the one that they were to answer. */
function offerNews({ live: { state }, mine }: Seated): string | null {
  const closed = state.closed_offer;
  if (mine && closed?.how === "withdrawn" && closed.by !== mine) return t("offer.withdrawn");
  if (closed?.by === mine && closed.how === "declined") return t(`offer.${closed.what}.declined`);
  if (closed?.by === mine && closed.how === "lapsed") return t("offer.lapsed");
  return state.offers.some(({ by }) => by === mine) ? t("offer.made") : null;
}

/** What the countdown of a game that is not under way leads to. */
function waitText({ live: { state }, mine }: Seated): string {
  if (state.tournament) return t(state.turn === mine ? "noShow.own" : "noShow.other");

  const absent = state.awaited?.find((color) => color !== mine);
  return absent ? t("game.awaits", { name: playerText(state[absent]) }) : t("game.abortsIn");
}

export function OnlineStatus({
  live,
  mine,
  acting,
}: Seated & { acting: Acting | null }): JSX.Element {
  const { result, award, turn, abort_in_ms } = live.state;
  const news = offerNews({ live, mine });
  if (result) {
    return (
      <Verdict result={result} viewer={mine}>
        {news ??
          (award && `${pointsText(award.points)} · ${claimText({ claim: award, owner: null })}`)}
      </Verdict>
    );
  }

  const actor = playerText(live.state[turn]);
  const others = t("turn.of", { name: actor });
  const text = acting ? t("turn.yours") : live.sent ? t("turn.sending") : others;
  const sentence = live.sent ? null : openingSentence(live.state, acting);
  return (
    <Turn text={text} game={live.state} actor={actor} viewer={mine} sentence={sentence}>
      {abort_in_ms === null ? (
        news
      ) : (
        <>
          {waitText({ live, mine })} <Countdown live={live} endsAt={live.timedAt + abort_in_ms} />
        </>
      )}
    </Turn>
  );
}
