// An online game as the app sees it, and how each event changes that.
import type {
  ChatEvent,
  ClockEvent,
  EndedEvent,
  GameState,
  MovedEvent,
  PresenceEvent,
  StateEvent,
} from "../api/messages";
import { chatLinesKept } from "../limits";
import type { Color, Move } from "../terms";

export type GameEvent =
  StateEvent | MovedEvent | EndedEvent | ClockEvent | PresenceEvent | ChatEvent;

/** Times are those of `performance.now()`. */
export interface LiveGame {
  state: GameState;
  /** When the state's clocks and `abort_in_ms` were true. */
  timedAt: number;
  /** For a player who is away, when the game can be claimed from them. */
  claimAt: Partial<Record<Color, number>>;
  chat: ChatEvent[];
  isMuted: boolean;
  /** Our own move, shown before the server has confirmed it. */
  sentMove: Move | null;
}

function withState(live: LiveGame, change: Partial<GameState>, now: number): LiveGame {
  return { ...live, state: { ...live.state, ...change }, timedAt: now };
}

function withSnapshot(live: LiveGame | undefined, state: GameState, now: number): LiveGame {
  if (!live) return { state, timedAt: now, claimAt: {}, chat: [], isMuted: false, sentMove: null };

  const isSamePly = state.status === "playing" && state.moves.length === live.state.moves.length;
  const changedSides = live.state.status === "playing" && state.black !== live.state.black;
  const { black, white } = live.claimAt;
  return {
    ...withState(live, state, now),
    sentMove: isSamePly ? live.sentMove : null,
    claimAt: changedSides ? { black: white, white: black } : live.claimAt,
  };
}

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
      return { ...withState(live, { ...event, moves, offers: [] }, now), sentMove: null };
    }
    case "ended": {
      const ending = { ...event, result: event, offers: [], forbidden: [], abort_in_ms: null };
      return { ...withState(live, { ...ending, status: "ended" }, now), sentMove: null };
    }
    case "clock":
      return withState(live, event, now);
    case "presence": {
      const at = event.claim_in_ms === null ? undefined : now + event.claim_in_ms;
      return { ...live, claimAt: { ...live.claimAt, [event.color]: at } };
    }
    case "chat":
      return { ...live, chat: [...live.chat, event].slice(-chatLinesKept) };
  }
}

export function timeLeftMs({ state, timedAt }: LiveGame, color: Color, now: number): number | null {
  const { clocks } = state;
  if (!clocks) return null;

  const spentMs = clocks.running === color ? Math.max(0, now - timedAt - clocks.grace_ms) : 0;
  return Math.max(0, clocks[`${color}_ms`] - spentMs);
}

export function seatOf(state: GameState, name: string | undefined): Color | null {
  if (state.black === name) return "black";
  return state.white === name ? "white" : null;
}
