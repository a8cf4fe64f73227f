// The API's messages, as docs/api.md describes them.
import type {
  Choice,
  Color,
  ColorWish,
  Game,
  GameResult,
  Level,
  Move,
  Opening,
  Phase,
  Point,
  RankedLevel,
  Rule,
} from "../terms";

export interface ServerInfo {
  public_url: string | null;
  registration: "open" | "invite" | "closed";
  chat: boolean;
}

export interface TimeControl {
  initial_s: number;
  increment_s: number;
}

export interface Terms {
  rule: Rule;
  opening: Opening;
  clock: TimeControl | null;
  rated: boolean;
}

export interface Timing {
  clocks: { black_ms: number; white_ms: number; running: Color | null; grace_ms: number } | null;
  abort_in_ms: number | null;
}

export interface Offer {
  what: "draw" | "takeback" | "rematch";
  by: Color;
  seq: number;
}

export interface SeatRating {
  rating: number;
  provisional: boolean;
  change: number | null;
}

export interface Award {
  id: string;
  status: "pending" | "accepted" | "rejected" | "voided";
  points: number;
  reason: string | null;
}

interface Turn extends Timing {
  turn: Color;
  phase: Phase;
  forbidden: Point[];
}

interface Settlement {
  ratings: Record<Color, SeatRating | null>;
  computer: { level: Level; color: Color } | null;
  award: Award | null;
}

interface Numbered {
  game: string;
  seq: number;
}

export interface GameState extends Numbered, Game, Terms, Turn, Settlement {
  status: "waiting" | "playing" | "ended";
  black: string | null;
  white: string | null;
  invited: string | null;
  offers: Offer[];
  takebacks: number;
  result: GameResult | null;
  rematch: string | null;
  created_at: string;
}

export interface Seek extends Terms {
  seek: string;
  name: string;
  bot: boolean;
  rating: number | null;
  provisional: boolean;
}

export type LobbyGame = Terms & Pick<GameState, "game" | "black" | "white" | "ratings">;

export interface Lobby {
  seeks: Seek[];
  games: LobbyGame[];
}

export interface ChatLine {
  from: string;
  text: string;
  channel: "players" | "spectators";
}

export interface Challenge extends Terms {
  game: string;
  from: string;
  color: Color;
}

export type GameEvent =
  | ({ type: "state" } & GameState)
  | ({ type: "moved"; ply: number; at: Move } & Numbered & Turn)
  | ({ type: "ended" } & Numbered & GameResult & Settlement & Pick<Timing, "clocks">)
  | ({ type: "clock"; game: string } & Timing)
  | { type: "presence"; game: string; color: Color; claim_in_ms: number | null }
  | ({ type: "chat"; game: string } & ChatLine);

export type ServerEvent =
  | GameEvent
  | { type: "started" | "challenge_ended"; game: string }
  | ({ type: "challenge" } & Challenge)
  | ({ type: "lobby" } & Lobby)
  | { type: "logged_out" };

export type GameCommand =
  | { type: "join" | "unwatch" | "resign" | "abort" | "claim" | "mute" | "unmute" }
  | { type: "watch"; since?: number }
  | { type: "move"; ply: number; at: Move; takebacks: number }
  | { type: "choose"; choice: Choice }
  | { type: "offer" | "accept" | "decline"; what: Offer["what"] | "challenge"; offer_seq?: number }
  | { type: "chat"; text: string; key: string };

export type Command =
  | { type: "hello"; token: string | null }
  | { type: "ping" | "watch_lobby" | "unwatch_lobby" }
  | ({ type: "create" | "challenge"; name?: string; color: ColorWish; key: string } & Terms)
  | ({ type: "seek" | "cancel_seek" } & Terms)
  | { type: "accept_seek"; seek: string }
  | (GameCommand & { game: string });

export interface Ok {
  type: "ok";
  id: number;
  game?: string;
  name?: string;
  token?: string;
  games?: string[];
}

export interface Failure {
  type: "error";
  id: number;
  code: string;
  message: string;
  retry_after_ms?: number;
}

export interface Login {
  token: string;
  name: string;
}

export interface Standing {
  name: string;
  rank: number | null;
  points: number;
  wins: Record<RankedLevel, number>;
  best: { level: RankedLevel; stones: number } | null;
}

export interface Profile extends Standing {
  guest: boolean;
  bot: boolean;
  created_at: string;
  ratings: { rule: Rule; rating: number; provisional: boolean; games: number }[];
}

export interface LeaderboardEntry extends Standing {
  rating: number | null;
}

export interface Token {
  id: string;
  label: string;
  created_at: string;
}
