// An online game as the app sees it, and how each event changes that.
import type {
  ChatEvent,
  ChatLine,
  ChatLogEvent,
  ClockEvent,
  EndedEvent,
  GameState,
  MovedEvent,
  PresenceEvent,
  StateEvent,
} from "../api/messages";
import { gameText } from "../engine/module";
import { chatLinesKept } from "../limits";
import { type Action, type Color, colors } from "../terms";
import type { Player } from "./session";

export type GameEvent =
  StateEvent | MovedEvent | EndedEvent | ClockEvent | PresenceEvent | ChatEvent | ChatLogEvent;

/** Times are those of `performance.now()`. */
export interface LiveGame {
  state: GameState;
  /** When the state's clocks and `abort_in_ms` were true. */
  timedAt: number;
  /** When the connection was lost. The server's time may stand still too, so ours stops here. */
  heldAt: number | null;
  /** For a player who is away, when the game can be claimed from them. */
  claimAt: Partial<Record<Color, number>>;
  chat: (ChatEvent | ChatLine)[];
  isMuted: boolean;
  /** Why the server keeps the chat from this player, as when a teacher has turned it off. */
  chatRefusal?: unknown;
  /** Our own move or decision, shown before the server has confirmed it. */
  sent: Action | null;
}

function withState(live: LiveGame, change: Partial<GameState>, now: number): LiveGame {
  return { ...live, state: { ...live.state, ...change }, timedAt: now, heldAt: null };
}

function withSnapshot(live: LiveGame | undefined, state: GameState, now: number): LiveGame {
  if (!live)
    return {
      state,
      timedAt: now,
      heldAt: null,
      claimAt: {},
      chat: [],
      isMuted: false,
      sent: null,
    };

  const isSame = state.status === "playing" && gameText(state) === gameText(live.state);
  const changedSides = live.state.status === "playing" && state.black_id !== live.state.black_id;
  const { black, white } = live.claimAt;
  return {
    ...withState(live, state, now),
    sent: isSame ? live.sent : null,
    claimAt: changedSides ? { black: white, white: black } : live.claimAt,
  };
}

/** A `state` follows a move if any of these still holds. */
const lapsed = { offers: [], closed_offer: null, awaited: null };

/** The game after `event`, or null if events were missed and a whole state is needed. */
export function applied(
  live: LiveGame | undefined,
  event: GameEvent,
  now: number,
): LiveGame | null {
  if (event.type === "state") return withSnapshot(live, event, now);
  if (!live) return null;
  if ("seq" in event && event.seq <= live.state.seq) return live;
  if ("seq" in event && event.seq > live.state.seq + 1) return null;

  switch (event.type) {
    case "moved": {
      const moves = [...live.state.moves, event.at];
      return { ...withState(live, { ...event, ...lapsed, moves }, now), sent: null };
    }
    case "ended": {
      const ending = { ...event, ...lapsed, result: event, forbidden: [], abort_in_ms: null };
      return { ...withState(live, { ...ending, status: "ended" }, now), sent: null };
    }
    case "clock":
      return withState(live, event, now);
    case "presence": {
      const at = event.claim_in_ms === null ? undefined : now + event.claim_in_ms;
      return { ...live, claimAt: { ...live.claimAt, [event.color]: at } };
    }
    case "chat":
      if (live.chat.some(({ number }) => number === event.number)) return live;
      return { ...live, chat: [...live.chat, event].slice(-chatLinesKept) };
    case "chat_log": {
      const last = event.lines.at(-1)?.number ?? 0;
      const later = live.chat.filter(({ number }) => (number ?? 0) > last);
      return { ...live, chat: [...event.lines, ...later] };
    }
  }
}

export function timeLeftMs({ state, timedAt }: LiveGame, color: Color, now: number): number | null {
  const { clocks } = state;
  if (!clocks) return null;

  const spentMs = clocks.running === color ? Math.max(0, now - timedAt - clocks.grace_ms) : 0;
  return Math.max(0, clocks[`${color}_ms`] - spentMs);
}

/** By id, since names change. Only a player whose id is not known is looked for by name. */
export function seatOf(state: GameState, player: Player | null): Color | null {
  const isSeated = (color: Color): boolean =>
    player?.player_id ? state[`${color}_id`] === player.player_id : state[color] === player?.name;
  return colors.find(isSeated) ?? null;
}
