// The API's messages. Do not edit: scripts/api-types writes this from the schemas.

export const protocolVersion = 2;

export const registrationPolicys = ["open", "invite", "closed"] as const;
export const roles = ["player", "teacher", "moderator", "host"] as const;
export const tournamentMakers = ["anyone", "staff", "host"] as const;
export const colors = ["black", "white"] as const;
export const rules = ["freestyle", "standard", "renju"] as const;
export const openings = ["free", "swap2", "taraguchi10", "soosyrv8"] as const;
export const levels = ["easy", "normal", "expert"] as const;
export const phases = [
  "play",
  "place_three",
  "choose",
  "place_two",
  "choose_again",
  "place",
  "swap",
  "swap_or_propose",
  "declare",
  "propose",
  "pick",
] as const;
export const choices = ["black", "white", "place_two"] as const;
export const offerables = ["draw", "takeback", "rematch"] as const;
export const reportStatuss = ["open", "closed"] as const;
export const visibilitys = ["owner", "link", "club"] as const;
export const attemptMarks = ["solved", "right", "wrong"] as const;
export const tournamentStatuss = ["waiting", "playing", "ended"] as const;
export const tournamentFormats = ["swiss", "round_robin", "arena"] as const;
export const entrantStates = ["active", "paused", "absent", "withdrawn", "removed"] as const;
export const pairingResults = ["first", "second", "draw", "bye", "neither"] as const;

/** Your name for a command, which its answer repeats. */
export type CommandId = string | number;
/** An account's name. A guest is named like `Guest~k3x9q2`, the computer like `Computer~expert`, and a house bot like `Bot~Enggang`. Nobody can register a name with `~`. */
export type PlayerName = string;
/** Stands for one player for good: it outlasts a change of name and a guest's registering, and nobody else ever has it. Compare it, and read nothing into it. */
export type PlayerId = string;
/** An opaque, unguessable id. While a game waits for an opponent, its id is the invitation; the link to it is `game/ID` under the server's public URL. */
export type GameId = string;
/** The role of an account or a token. An open set. */
export type HeldRole = string;
/** RFC 3339, UTC. */
export type Time = string;
/** A personal token, with its secret. */
export type NewToken = Token & {
  /** Secret. Send it as the bearer token, or in `hello`. */
  token: string;
};
/** `freestyle`: five or more in a line wins. `standard`: exactly five wins. `renju`: Black wins with exactly five and may not make an overline, a double four or a double three; White wins with five or more; two passes in a row draw. */
export type Rule = "freestyle" | "standard" | "renju";
/** A player. The standing is on the all-time points board. */
export type Profile = Standing & {
  /** Only a server from before there were ids sends none. */
  player_id: PlayerId | null;
  /** An older server sends none. */
  role: HeldRole | null;
  /** Whether a teacher manages the account. An older server sends none. */
  pupil: boolean | null;
  /** While a moderator's mute is in force. Only in your own profile. */
  muted_until: Time | null;
  /** Whether the player has yet to register. */
  guest: boolean;
  /** Whether the account is marked as a bot. */
  bot: boolean;
  created_at: Time;
  /** For the rules in which the player has a rated game. */
  ratings: Rating[];
};
/** A win in freestyle pays 10 points over `easy`, 30 over `normal` and 100 over `expert`. */
export type Level = "easy" | "normal" | "expert";
/** A win and its verdict. */
export type ExportedResult = Award &
  Win & {
    created_at: Time;
  };
/** Names the exact play of the three levels. */
export type Edition = number;
/** Black moves first. */
export type Color = "black" | "white";
/** With the edition and the level, it decides every move of the computer. */
export type Seed = number;
/** A whole game. */
export type GameState = Terms & {
  game: GameId;
  seq: Seq;
  /** A game is `waiting` until it has both players. */
  status: "waiting" | "playing" | "ended";
  /** Who has Black. Null for an empty seat or a deleted account. */
  black: PlayerName | null;
  /** Who has White. Null for an empty seat or a deleted account. */
  white: PlayerName | null;
  /** Null for an empty seat, the computer or a deleted account. */
  black_id: PlayerId | null;
  /** Null for an empty seat, the computer or a deleted account. */
  white_id: PlayerId | null;
  /** Whether a program plays Black: a bot, a house bot or the computer. Null for an empty seat or a deleted account, and from an older server. */
  black_bot: boolean | null;
  /** Whether a program plays White: a bot, a house bot or the computer. Null for an empty seat or a deleted account, and from an older server. */
  white_bot: boolean | null;
  /** The challenged player, while the game waits. */
  invited: PlayerName | null;
  /** In order. Colours alternate from Black. */
  moves: Move[];
  /** The opening's choices so far. */
  choices: Choice[];
  step: Step;
  /** In Soosyrv-8, how many fifth stones Black must propose. */
  declared: number | null;
  /** The points that Black proposed for the fifth stone. They stay after the pick. */
  proposed: Point[];
  turn: Color;
  phase: Phase;
  /** The points that Renju forbids to the next stone. */
  forbidden: Point[];
  /** Null only in a game with no clock. */
  clocks: Clocks | null;
  /** Until the invitation expires or the unstarted game is aborted. While it is not null, either player may `abort`. In a tournament nobody may, and the player who is to act forfeits when it runs out. */
  abort_in_ms: number | null;
  /** The players who are away from a game by link or challenge and have yet to act in it. Null if there are none. Once both seats are taken the game waits up to 10 minutes for them, and then the wait for a first move begins afresh. */
  awaited: Color[] | null;
  /** An offer of a draw lapses with the opponent's move, and of a takeback with any move. Both lapse when the game ends. */
  offers: Offer[];
  /** The offer that has just been declined or withdrawn. Null again after the next move, takeback or offer, and when the game ends. */
  closed_offer: ClosedOffer | null;
  /** How many have been made. Send it with `move`. */
  takebacks: number;
  /** Null until the game ends. */
  result: GameResult | null;
  ratings: SeatRatings;
  /** Null unless the server plays one side. */
  computer: HostedComputer | null;
  /** For a win over the computer, its result. Otherwise null. */
  award: Award | null;
  /** The next game, once a rematch is agreed. */
  rematch: GameId | null;
  /** The tournament that made the game, which then has no aborts, takebacks or rematches. An older server sends none. */
  tournament: TournamentId | null;
  created_at: Time;
};
/** `free`: Black starts, anywhere. `swap2`: the opener places black, white, black; the other player takes a colour, or places white and black and lets the opener choose. `taraguchi10` and `soosyrv8` are Renju's tournament openings, and need `rule: renju` and protocol 2. */
export type Opening = "free" | "swap2" | "taraguchi10" | "soosyrv8";
/** Each change to a game takes the next number, from 1, with no gaps. A state carries the last one that it includes. */
export type Seq = number;
/** A point, or in Renju `pass`. */
export type Move = string;
/** The chooser's own colour from now on, or in Swap2 `place_two` to add two stones and let the opener choose. */
export type Choice = "black" | "white" | "place_two";
/** The opening's decisions so far: each `choose`, `declare` and `propose` is one. */
export type Step = number;
/** A column `a`–`o` from the left (`i` included) and a row `1`–`15` from the bottom. The centre is `h8`. */
export type Point = string;
/** `play`, but in Swap2 first `place_three`, `choose` and perhaps `place_two` and `choose_again`. In Renju's openings: `place` wants a `move` within the allowed square, `swap` a `choose`, `swap_or_propose` a `choose` or a `propose`, `declare` and `propose` those commands, and `pick` a `move` at one of `proposed`. The opener counts as `black` until a choice says otherwise, when names and clocks change sides together. */
export type Phase =
  | "play"
  | "place_three"
  | "choose"
  | "place_two"
  | "choose_again"
  | "place"
  | "swap"
  | "swap_or_propose"
  | "declare"
  | "propose"
  | "pick";
/** What a player can offer the other. */
export type Offerable = "draw" | "takeback" | "rematch";
/** An offer that has ended without being accepted. */
export type ClosedOffer = Offer & {
  /** An open set. `lapsed` is for a rematch that got no answer in time. */
  how: string;
};
/** A tournament's id. Opaque and unguessable. */
export type TournamentId = string;
/** A line of chat, with its game. */
export type ExportedChatLine = ChatLine & {
  game: GameId;
};
/** One thing that a player has done, in printable ASCII. The server reads nothing into it. */
export type ProgressEntry = string;
/** Whether a moderator has dealt with a report. */
export type ReportStatus = "open" | "closed";
/** A club's or a class's id. Opaque. */
export type ClubId = string;
/** One line of 1 to 60 characters, in any script. */
export type ClubName = string;
/** Opaque, and too long to guess. */
export type StudyId = string;
/** One line of 1 to 100 characters. */
export type StudyName = string;
/** Who may read a study: only its `owner`, anyone with its `link`, or the members of a `club` or class. */
export type Visibility = "owner" | "link" | "club";
/** A player who is looking for a game. */
export type LobbySeek = Terms & {
  /** Opaque; for `accept_seek` and `cancel_seek`. */
  seek: string;
  name: PlayerName;
  /** Whether the account is marked as a bot. */
  bot: boolean;
  /** In the seek's rule. Null for a guest. */
  rating: number | null;
  /** Whether the rating is still unsure. */
  provisional: boolean;
};
/** Who may make an account: anyone, those with a code from the host, or nobody. */
export type RegistrationPolicy = "open" | "invite" | "closed";
/** A teacher makes classes. A moderator handles reports, mutes, bans, renames and voids. A host does all that, and has the roles, settings, backups and resets. */
export type Role = "player" | "teacher" | "moderator" | "host";
/** Who may make tournaments: any account, those with a role, or only hosts. A teacher can always make one for their class. */
export type TournamentMaker = "anyone" | "staff" | "host";
/** A pupil's own name: one line of at most 120 characters, in any script. */
export type RealName = string;
/** Why a roster was refused. */
export type RosterProblem = Problem & {
  /** The line of the file, from 1. */
  line: number;
  /** An open set. `empty`: no names. `not_text`: a workbook such as .xlsx, or a PDF. `undeclared_encoding`: not UTF-8, and `encoding` was not given. `wrong_encoding`: not text in the encoding given or declared. `open_quote`: a quotation mark that is not closed, or a name of several lines. `unclear_columns`: it is not clear which column holds the names. `no_header`: a title or an unknown heading, with no `Name` or `Nama` below it. `extra_cells`: more cells than the header has. `missing_name`: a row with no name. `not_a_name`: a number, a spreadsheet's error or a control character. `long_name`: over 120 characters. `too_many_rows`: over 2,000 pupils. */
  cause: string;
};
/** The version of the protocol that the client knows. With 2 it promises to skip what it cannot read. With 1, lists and events leave out whatever uses a later opening, phase or kind of clock, and asking for such a game gets `client_outdated`. A number above the server's own version counts as the server's. */
export type ProtocolVersion = number;
/** A game in progress. */
export type LobbyGame = Terms & {
  game: GameId;
  /** Who has Black. Null for an empty seat or a deleted account. */
  black: PlayerName | null;
  /** Who has White. Null for an empty seat or a deleted account. */
  white: PlayerName | null;
  /** Whether a program plays Black: a bot, a house bot or the computer. Null for an empty seat or a deleted account, and from an older server. */
  black_bot: boolean | null;
  /** Whether a program plays White: a bot, a house bot or the computer. Null for an empty seat or a deleted account, and from an older server. */
  white_bot: boolean | null;
  ratings: SeatRatings;
};
/** A row of a leaderboard. */
export type LeaderboardEntry = Standing & {
  /** Null on the points board. */
  rating: number | null;
  /** Whether the rating is still unsure. Null on the points board, and from an older server. */
  provisional: boolean | null;
};
/** A point of a board of up to 22 lines, from `a1` to `v22`. */
export type StudyPoint = string;
/** After `right`, play the reply and send the next move. */
export type AttemptMark = "solved" | "right" | "wrong";
/** Today's name of the account, or the plain text that the organiser typed for an entrant with no device. A deleted account, and a pupil who has left the class, is named like `Player~12`. */
export type EntrantName = string;
/** A tournament is `playing` from its start to its end, between rounds too. */
export type TournamentStatus = "waiting" | "playing" | "ended";
/** A Swiss has a fixed number of rounds, paired by score. In a round robin all meet. An arena lasts a fixed time, and pairs players as soon as they are free. */
export type TournamentFormat = "swiss" | "round_robin" | "arena";
/** Only an `active` entrant is paired. One who is `absent` was paused for not showing up. All but one whom the organiser `removed` can come back by joining again. */
export type EntrantState = "active" | "paused" | "absent" | "withdrawn" | "removed";
/** Who scored. `neither` is a loss for both, or a game that the tournament's end overtook. */
export type PairingResult = "first" | "second" | "draw" | "bye" | "neither";
/** A tournament to make. */
export type NewTournament = AskedTerms & {
  /** One line of 1 to 60 characters. */
  name: string;
  format: TournamentFormat;
  /** Of a Swiss: 1 to 30, and 5 by default. */
  rounds?: number | null;
  /** Each pair plays twice, with the first move swapped: within a Swiss round, or in a round robin's second cycle. Not for an arena. */
  double?: boolean | null;
  /** An arena's length: 1 to 720, and 60 by default. */
  minutes?: number | null;
  /** From a round's last result to the next round: 0 to 1,209,600, which is 14 days. Without it the organiser starts each round. Not for an arena. */
  round_break_s?: number | null;
  /** When it starts by itself, in RFC 3339 and at most a year ahead. Without it the organiser starts it. */
  starts_at?: string | null;
  /** Only members of this club or class may join. A class's tournament is made by its teachers, and does not exist to strangers. */
  club?: ClubId | null;
  /** False keeps it out of the public list, so that players come by its link. True by default. A club's is listed only for its members. */
  listed?: boolean | null;
  /** Enters every pupil of the class `club`. */
  whole_class?: boolean | null;
  /** When it starts, the next is made for seven days later. It takes `starts_at`. */
  weekly?: boolean | null;
  /** Rounds make no games, and the organiser enters the results. Not for an arena. */
  real_boards?: boolean | null;
  /** Up to 64 bytes of your choice, remembered for a day. A repeat with the same key gets the first answer, and does nothing. */
  key?: string | null;
};
/** A tournament as lists have it. */
export type TournamentSummary = Terms & {
  id: TournamentId;
  /** Plain text. */
  name: string;
  format: TournamentFormat;
  status: TournamentStatus;
  /** The latest round to be paired, or 0. An arena has all its games in round 1. */
  round: number;
  /** How many are planned. Null for an arena, and for a round robin until it starts. */
  rounds: number | null;
  double: boolean;
  /** An arena's length. */
  minutes: number | null;
  /** Null if the organiser starts each round. */
  round_break_s: number | null;
  /** When it started, or else when it is to start by itself. */
  starts_at: Time | null;
  /** Null until it ends, and if it ended because its organiser or its club went. */
  ended_at: Time | null;
  /** Null if it has none, or the club has been deleted. */
  club: TournamentClub | null;
  listed: boolean;
  weekly: boolean;
  /** Whether its rounds are on real boards, unless the organiser starts one otherwise. */
  real_boards: boolean;
  /** Who made it. Null once that account is deleted. */
  organiser: PlayerName | null;
  /** How many are in the standings. */
  players: number;
  /** Only in a list by `player`, and once it has ended: that player's rank. */
  rank: number | null;
};
/** A tournament as it stands. */
export type Tournament = TournamentSummary & {
  /** Grows with each change. */
  version: number;
  /** The organiser has stopped new pairings and the countdown. Games in play go on. */
  paused: boolean;
  /** Until it starts, until the next round, or until an arena ends. It stands still while `paused`. Null if it waits for results or for the organiser. */
  next_in_ms: number | null;
  /** Pairings that have no result yet. */
  open_boards: number;
  /** Null until it ends. An open set. `abandoned` follows 90 days with no change. The last three say why a Swiss had no legal round left: two would meet again, someone would get a second bye, or a limit on the first move would be broken. */
  end_reason: string | null;
  /** The next of a weekly tournament, once this one has started. */
  next_week: TournamentId | null;
  /** Whether the caller has the organiser's controls. */
  may_organise: boolean;
  /** Whether joining would enter the caller, or bring them back. */
  may_join: boolean;
  /** The caller's own line. */
  me: Entrant | null;
};
/** Make an invitation, or a game against the computer. */
export type CreateCommand = {
  type: "create";
  id: CommandId;
  /** Your colour. In Swap2, `black` opens. */
  color?: ("black" | "white" | "random") | null;
  /** The server plays the other side at this level. */
  computer?: Level | null;
  /** Up to 64 bytes of your choice, remembered for a day. A repeat with the same key gets the first answer, and does nothing. */
  key?: string | null;
} & AskedTerms;
/** Challenge a player by name. */
export type ChallengeCommand = {
  type: "challenge";
  id: CommandId;
  /** In any case. */
  name: string;
  /** Your colour. In Swap2, `black` opens. */
  color?: ("black" | "white" | "random") | null;
  /** Up to 64 bytes of your choice, remembered for a day. A repeat with the same key gets the first answer, and does nothing. */
  key?: string | null;
} & AskedTerms;
/** Look for a game. */
export type SeekCommand = {
  type: "seek";
  id: CommandId;
  /** Up to 64 bytes of your choice, remembered for a day. A repeat with the same key gets the first answer, and does nothing. */
  key?: string | null;
} & AskedTerms;
/** Stop looking for a game. */
export type CancelSeekCommand = {
  type: "cancel_seek";
  id: CommandId;
  /** From the answer to `seek`. */
  seek?: string | null;
} & AskedTerms;
/** Someone has challenged you. */
export type ChallengeEvent = {
  type: "challenge";
  game: GameId;
  from: PlayerName;
  color: Color;
} & Terms;
/** The whole lobby. */
export type LobbyEvent = {
  type: "lobby";
} & Lobby;
/** The whole game. */
export type StateEvent = {
  type: "state";
} & GameState;
/** The game is over. */
export type EndedEvent = {
  type: "ended";
  game: GameId;
  seq: Seq;
  /** Null only in a game with no clock. */
  clocks: Clocks | null;
  ratings: SeatRatings;
  /** Null unless the server plays one side. */
  computer: HostedComputer | null;
  /** For a win over the computer, its result. Otherwise null. */
  award: Award | null;
} & GameResult;
export type Command =
  | HelloCommand
  | PingCommand
  | CreateCommand
  | ChallengeCommand
  | JoinCommand
  | SeekCommand
  | CancelSeekCommand
  | AcceptSeekCommand
  | WatchLobbyCommand
  | UnwatchLobbyCommand
  | WatchCommand
  | UnwatchCommand
  | MoveCommand
  | ChooseCommand
  | DeclareCommand
  | ProposeCommand
  | ResignCommand
  | AbortCommand
  | ClaimCommand
  | OfferCommand
  | AcceptCommand
  | DeclineCommand
  | WithdrawCommand
  | AttendCommand
  | ChatCommand
  | GetChatCommand
  | MuteCommand
  | UnmuteCommand
  | WatchTournamentCommand
  | UnwatchTournamentCommand;
export type ServerEvent =
  | LoggedOutEvent
  | ChallengeEvent
  | ChallengeEndedEvent
  | StartedEvent
  | NoticeEvent
  | LobbyEvent
  | StateEvent
  | MovedEvent
  | EndedEvent
  | ClockEvent
  | PresenceEvent
  | ChatEvent
  | ChatLogEvent
  | TournamentChangedEvent;

/** The answer to each type of command, unless it is refused. */
export interface Answers {
  hello: OkHelloAnswer;
  ping: OkAnswer;
  create: OkGameAnswer;
  challenge: OkGameAnswer;
  join: OkAnswer;
  seek: OkSeekAnswer;
  cancel_seek: OkAnswer;
  accept_seek: OkGameAnswer;
  watch_lobby: OkAnswer;
  unwatch_lobby: OkAnswer;
  watch: OkAnswer;
  unwatch: OkAnswer;
  move: OkAnswer;
  choose: OkAnswer;
  declare: OkAnswer;
  propose: OkAnswer;
  resign: OkAnswer;
  abort: OkAnswer;
  claim: OkAnswer;
  offer: OkOfferAnswer;
  accept: OkOfferAnswer;
  decline: OkAnswer;
  withdraw: OkAnswer;
  attend: OkAnswer;
  chat: OkAnswer;
  get_chat: OkAnswer;
  mute: OkAnswer;
  unmute: OkAnswer;
  watch_tournament: OkAnswer;
  unwatch_tournament: OkAnswer;
}
/** The answer to `hello`. */
export interface OkHelloAnswer {
  type: "ok";
  id: CommandId;
  name: PlayerName;
  player_id: PlayerId;
  /** Whether you have yet to register. */
  guest: boolean;
  /** Your unfinished games. */
  games: GameId[];
  /** A guest's token. Keep it to come back as the same guest, or to register with your games and points. */
  token?: string;
}
/** The command is done, and any change is on disk. */
export interface OkAnswer {
  type: "ok";
  id: CommandId;
}
/** The game is made. */
export interface OkGameAnswer {
  type: "ok";
  id: CommandId;
  game: GameId;
}
/** The seek is made. */
export interface OkSeekAnswer {
  type: "ok";
  id: CommandId;
  /** Opaque. */
  seek: string;
}
/** The offer is made or accepted. */
export interface OkOfferAnswer {
  type: "ok";
  id: CommandId;
  game?: GameId;
}
/** A new account. */
export interface Registration {
  /** Unique whatever its case. */
  name: string;
  /** 8 to 256 characters in any script. */
  password: string;
  /** Marks the account as a bot, for good. */
  bot?: boolean | null;
  /** The host's code, where registration is by invitation. Case, spaces and hyphens do not matter. */
  invite?: string | null;
}
/** A name and its password. */
export interface Credentials {
  /** In any case. */
  name: string;
  /** The account's password. */
  password: string;
}
/** A new login. */
export interface Login {
  /** Secret. Send it as the bearer token, or in `hello`. */
  token: string;
  name: PlayerName;
  /** Only a server from before there were ids sends none. */
  player_id: PlayerId | null;
}
/** The old password and the new. */
export interface PasswordChange {
  /** The account's password. */
  current_password: string;
  /** The new one: 8 to 256 characters in any script. */
  password: string;
}
/** Proof that the owner is asking. */
export interface Deletion {
  /** The account's password. */
  password: string;
}
/** A personal token to make. */
export interface TokenRequest {
  /** Reminds you what it is for. */
  label: string;
  /** Lets it use the role that you have now, for as long as you keep it. */
  with_role?: boolean | null;
}
/** A personal token, without its secret. */
export interface Token {
  /** Opaque. */
  id: string;
  /** As it was given. */
  label: string;
  created_at: Time;
  /** The role that it was made with. An older server sends none. */
  role: HeldRole | null;
}
/** An account's personal tokens. */
export interface Tokens {
  tokens: Token[];
}
/** A Glicko-2 rating. It starts at 1500, with a deviation of 350. */
export interface Rating {
  rule: Rule;
  /** Rounded. */
  rating: number;
  /** Rounded. */
  deviation: number;
  /** Whether its deviation after the last game was above 110. */
  provisional: boolean;
  /** Rated games in this rule. */
  games: number;
}
/** A player's place on a board. */
export interface Standing {
  /** Null for a player who is not on the board. */
  rank: number | null;
  name: PlayerName;
  /** From wins over the computer. */
  points: number;
  /** Paid wins over each level. */
  wins: {
    easy: number;
    normal: number;
    expert: number;
  };
  /** The highest level beaten, in the fewest stones. Null before the first win. */
  best: {
    level: Level;
    /** The winner's stones. */
    stones: number;
  } | null;
}
/** An account's data. */
export interface Export {
  profile: Profile;
  tokens: Token[];
  blocks: PlayerName[];
  results: ExportedResult[];
  games: GameState[];
  /** The account's own lines that are still kept, oldest first. Null from a server that stores no chat. */
  chat: ExportedChatLine[] | null;
  /** In the order of arrival. Null from a server that stores no progress. */
  progress: ProgressEntry[] | null;
  /** On the first page. Null from an older server. */
  notices: AccountNotice[] | null;
  /** Those that the account made, on the first page. Null from an older server. */
  reports: ExportedReport[] | null;
  /** The account's clubs and classes. Null from a server that has none. */
  clubs: Membership[] | null;
  /** Those that the account made or entered, on the first page. Null from a server that has none. */
  tournaments: Participation[] | null;
  /** With their texts, the oldest first. A page has up to 4 MiB of them, or one larger study. Null from a server that keeps none. */
  studies: ExportedStudy[] | null;
  /** Those that a pupil has tried, on the first page. Null from a server that has none. */
  exercises: ExportedExercise[] | null;
  /** Those that still stand. Null from an older server. */
  seeks: LobbySeek[] | null;
  /** A pupil's real name, and then the roster's spelling if a teacher has changed it. Null for anyone else. */
  real_names: string[] | null;
  /** The `cursor` for more results, games, chat, progress and studies, or null on the last page. */
  next: string | null;
}
/** What became of a win over the computer. */
export interface Award {
  /** Opaque. */
  id: string;
  /** `pending` until the game has been replayed. `voided` if the host has taken its points back. */
  status: "pending" | "accepted" | "rejected" | "voided";
  /** 0 unless it is accepted. */
  points: number;
  /** Why it was rejected, from an open set. `replay_mismatch`: the computer does not play those moves. `duplicate`: that seed, that game or its mirror image has been paid for. */
  reason: string | null;
}
/** A whole game against the computer. */
export interface Win {
  edition: Edition;
  level: Level;
  color: Color;
  seed: Seed;
  /**
   * Both sides' moves, from Black's first to the winning stone.
   *
   * Items: A point such as `h8`, in either case.
   */
  moves: string[];
}
/** What the players agree on before a game. */
export interface Terms {
  rule: Rule;
  opening: Opening;
  /** Null for no clock. */
  clock: TimeControl | SlowClock | null;
  /** Whether the game changes the two accounts' ratings. */
  rated: boolean;
}
/** Clocks start once both sides have moved, or in Swap2 with the third stone. */
export interface TimeControl {
  /** Each player's time. */
  initial_s: number;
  /** Added when the turn passes to the opponent. */
  increment_s: number;
}
/** Days for each move. A slow game cannot be claimed for absence, and does not keep its players from other games. Only clients of protocol 2 are told of one. */
export interface SlowClock {
  /** The time for each move. What is left over is not kept. */
  days: number;
}
/** The clocks as they stood when the message was made. */
export interface Clocks {
  /** Black's time left. */
  black_ms: number;
  /** White's time left. */
  white_ms: number;
  /** Whose time is falling. Null before the clocks start and after the end. */
  running: Color | null;
  /** The running clock begins to fall after this long. It is 0 except after an outage. */
  grace_ms: number;
}
/** An offer that waits for an answer. */
export interface Offer {
  what: Offerable;
  by: Color;
  seq: Seq;
}
/** How a game ended. */
export interface GameResult {
  /** Null for a draw or an aborted game. */
  winner: Color | null;
  /** An open set. `five`, `resign`, `timeout` and `abandoned` (claimed, or left for 14 days) have a winner, as has `no_show`, a tournament's unrated forfeit. `full_board`, `agreed` and `passes` are draws. An `aborted` game counts for nothing. */
  reason: string;
  /** The winning stones, of both lines if one stone made two. Empty unless the reason is `five`. */
  line: Point[];
}
/** Each is null for a seat with no rating, such as a guest's. */
export interface SeatRatings {
  black: SeatRating | null;
  white: SeatRating | null;
}
/** A player's Glicko-2 rating in the game's rule. */
export interface SeatRating {
  /** Before the game. */
  rating: number;
  /** Whether its deviation is above 110. */
  provisional: boolean;
  /** What the game changed. Null until a rated game ends. */
  change: number | null;
}
/** The side that the server plays. */
export interface HostedComputer {
  level: Level;
  color: Color;
  edition: Edition;
  /** Null until the game ends. */
  seed: Seed | null;
}
/** A line of a game's chat. The text is plain: never show it as markup. */
export interface ChatLine {
  /** Identifies the line. Later lines have higher numbers, with gaps. */
  number: number;
  from: PlayerName;
  /** As it was sent. */
  text: string;
  /** The spectators' channel never reaches the players. */
  channel: "players" | "spectators";
  said_at: Time;
}
/** Something that was done to an account. It is kept until it is dismissed, for at most 90 days. */
export interface AccountNotice {
  /** Opaque. */
  id: string;
  /** An open set. */
  kind: string;
  /** The new name, the reason for a mute, the voided result's id or the new role. It may be empty. */
  detail: string;
  /** When a mute ends. */
  until: Time | null;
  created_at: Time;
}
/** A report that the account made. */
export interface ExportedReport {
  game: GameId | null;
  /** As it was sent. */
  text: string;
  status: ReportStatus;
  created_at: Time;
}
/** A club or a class that an account is in. */
export interface Membership {
  id: ClubId;
  name: ClubName;
  class: boolean;
  owner: boolean;
  joined_at: Time;
}
/** A tournament that the account made or entered. */
export interface Participation {
  id: TournamentId;
  name: string;
  organiser: boolean;
  /** Null if it did not enter. */
  joined_at: Time | null;
  /** Once the tournament has ended. */
  rank: number | null;
}
/** A study of the account's. */
export interface ExportedStudy {
  id: StudyId;
  name: StudyName;
  visibility: Visibility;
  changed_at: Time;
  /** Its text. */
  sgf: string;
}
/** An exercise that the account has tried. */
export interface ExportedExercise {
  /** Opaque. */
  id: string;
  club: ClubId;
  /** Wrong tries before it was solved. The same one twice in a row counts once. */
  mistakes: number;
  solved_at: Time | null;
}
/** What one day brought. */
export interface DayCounts {
  /** In UTC. */
  day: string;
  /** New accounts that still exist, without guests. */
  accounts: number;
  /** Games that ended. */
  games: number;
}
/** How often something was refused. */
export interface RefusalCount {
  /** A refusal's code; or `replay_mismatch`, for wins of the last day that did not replay. An open set. */
  code: string;
  /** Never 0. */
  count: number;
}
/** How the server is backed up. */
export interface BackupState {
  /** False on PostgreSQL, which `pg_dump` backs up. */
  downloadable: boolean;
  /** Whether the server has a `--backup-folder`. */
  scheduled: boolean;
  /** The last scheduled or downloaded backup. */
  last_at: Time | null;
}
/** The server at a glance. */
export interface Overview {
  /** Players with a socket on any server. */
  online: number;
  /** The first 100 of them by name. */
  online_names: PlayerName[];
  /** All accounts, without guests. */
  accounts: number;
  /** Reports that wait for a moderator. */
  open_reports: number;
  /** The last 30 days, oldest first. */
  days: DayCounts[];
  backup: BackupState;
  /** Those that deserve attention, the commonest first. */
  refusals: RefusalCount[];
  refusals_since: Time;
}
/** A player as moderators see them. */
export interface ManagedPlayer {
  name: PlayerName;
  role: Role;
  guest: boolean;
  bot: boolean;
  pupil: boolean;
  banned: boolean;
  /** Null unless a mute is in force. */
  muted_until: Time | null;
  /** Of all time. */
  points: number;
  created_at: Time;
  last_seen_at: Time;
}
/** A page of players, by name. */
export interface ManagedPlayers {
  players: ManagedPlayer[];
  /** The `cursor` of the next page, or null on the last. */
  next: string | null;
}
/** A ban. The reason is for the log. */
export interface BanRequest {
  /** One line of at most 300 characters. */
  reason?: string | null;
}
/** A mute. The player is told the reason. */
export interface MuteRequest {
  /** How long it lasts. */
  minutes?: number | null;
  /** One line of at most 300 characters. */
  reason?: string | null;
}
/** A new name. */
export interface RenameRequest {
  /** A free name. */
  name: string;
  /** Also reserves the old one. */
  reserve?: boolean | null;
}
/** A new role. */
export interface RoleRequest {
  role: Role;
}
/** A password that the server has made. */
export interface MadePassword {
  /** Shown only here. */
  password: string;
}
/** A page of wins over the computer, latest first. */
export interface ManagedResults {
  results: ExportedResult[];
  /** The `cursor` of the next page, or null on the last. */
  next: string | null;
}
/** How fast a player has earned points. */
export interface Earner {
  name: PlayerName;
  /** In the span. */
  points: number;
  /** In the span. */
  wins: number;
  /** In their best minute. */
  points_per_minute: number;
}
/** The fastest earners first. */
export interface Earners {
  players: Earner[];
}
/** The names that nobody may take. */
export interface ReservedNames {
  /** In order. */
  names: string[];
}
/** What the host has chosen. */
export interface ServerSettings {
  /** The server's name: one line of at most 60 characters, or empty for none. */
  name: string;
  /** Shown to everyone: one line of at most 500 characters, or empty for none. */
  announcement: string;
  registration: RegistrationPolicy;
  /** Whether anyone may chat. */
  chat: boolean;
  /** Whether one may play online with no account. */
  guests: boolean;
  /** Whether the house bots take challenges. */
  house_bots: boolean;
  tournaments_by: TournamentMaker;
  /** Whether all but logging in takes an account. Open registration then counts as `invite`. */
  members_only: boolean;
  /** False under `--no-house-bots`, which no setting undoes. */
  house_bots_available: boolean;
}
/** The settings to change. The others stay. */
export interface SettingsChange {
  /** The server's name: one line of at most 60 characters, or empty for none. */
  name?: string | null;
  /** Shown to everyone: one line of at most 500 characters, or empty for none. */
  announcement?: string | null;
  registration?: RegistrationPolicy | null;
  /** Whether anyone may chat. */
  chat?: boolean | null;
  /** Whether one may play online with no account. */
  guests?: boolean | null;
  /** Whether the house bots take challenges. */
  house_bots?: boolean | null;
  tournaments_by?: TournamentMaker | null;
  /** Whether all but logging in takes an account. Open registration then counts as `invite`. */
  members_only?: boolean | null;
}
/** A code to make. */
export interface InviteRequest {
  /** How many accounts it makes. */
  uses?: number | null;
  /** How long it lasts. */
  days?: number | null;
}
/** A code with which to register. */
export interface Invite {
  /** The link is `register?invite=CODE` under the server's public URL. */
  code: string;
  uses_left: number;
  expires_at: Time;
}
/** The codes that can still be used, the first to expire first. */
export interface Invites {
  invites: Invite[];
}
/** Who did what. */
export interface LoggedAction {
  at: Time;
  /** Their name at the time. Null for `sebaris-server admin`. */
  by: string | null;
  /** An open set, to which teachers' actions add. Empty in a line from an older version. */
  action: string;
  /** The player's name at the time, a reserved name, a setting's key, or a number of pupils. It may be empty. */
  subject: string;
  /** The new name, role or value, a reason or note, a result's id, an invitation's uses, or a club's name. It may be empty. */
  detail: string;
  /** All of it in English. */
  summary: string;
}
/** A page of the log, latest first. */
export interface ActionLog {
  actions: LoggedAction[];
  /** The `cursor` of the next page, or null on the last. */
  next: string | null;
}
/** A club or a class to make. */
export interface NewClub {
  name: ClubName;
  /** True for a class, which takes a teacher. */
  class?: boolean | null;
  /** 1 to 64 bytes of your choice. A repeat with the same key within a day makes no second club. */
  key?: string | null;
}
/** A new club. */
export interface MadeClub {
  id: ClubId;
}
/** A club or a class, as the caller sees it. */
export interface Club {
  id: ClubId;
  name: ClubName;
  /** Whether it is a class. */
  class: boolean;
  /** Whether the caller owns it. A class's owners are its teachers. */
  owner: boolean;
  /** A class has none once its last teacher has lost the role or the account. */
  owners: PlayerName[];
  /** How many there are, with the owners. */
  members: number;
  /** How many of them are online. */
  online: number;
  /** What others join by; the link is `clubs/join#CODE` under the server's public URL. Null in a class, and for all but owners. */
  code: string | null;
  /** False if a teacher has turned the class's chat off. */
  chat: boolean;
  created_at: Time;
}
/** A page of clubs and classes. */
export interface Clubs {
  /** The oldest first. */
  clubs: Club[];
  /** The `cursor` of the next page. Null on the last. */
  next: string | null;
}
/** What is left out stays as it is. */
export interface ClubChange {
  /** A new name. */
  name?: ClubName | null;
  /** Whether the pupils may chat. Only for a class. */
  chat?: boolean | null;
}
/** The code by which a club is joined. */
export interface ClubCode {
  /** 12 letters and digits. Case, spaces and hyphens do not matter. */
  code: string;
}
/** A member of a club or a class. */
export interface ClubMember {
  name: PlayerName;
  /** In a class, true for a teacher and false for a pupil. */
  owner: boolean;
  /** Whether they have a socket open. */
  online: boolean;
  /** Null except for a pupil, when a teacher of the class asks. */
  real_name: RealName | null;
  /** Whether a login card of theirs works. Null whenever `real_name` is. */
  card: boolean | null;
  joined_at: Time;
}
/** A page of members. */
export interface ClubMembers {
  /** From the oldest account, which is a roster's order. */
  members: ClubMember[];
  /** The `cursor` of the next page. Null on the last. */
  next: string | null;
}
/** Who takes a club or a class over. */
export interface Handover {
  name: PlayerName;
}
/** A pupil, and how they log in. */
export interface Pupil {
  real_name: RealName;
  /** The login name. Null only in a preview, for one who would be made. */
  name: PlayerName | null;
  /** Shown only this once. Null for one who was there already, and in a preview. */
  password: string | null;
}
/** Pupils, and how they log in. */
export interface Pupils {
  /** In the order of the file or of `names`. */
  pupils: Pupil[];
}
/** An error, as in RFC 9457. */
export interface Problem {
  /** Tell problems apart by `code`. */
  type: string;
  /** The status, in words. */
  title: string;
  /** The HTTP status. */
  status: number;
  /** The cause, for programs. An open set. */
  code: string;
  /** The cause, for people, in English. */
  detail: string;
}
/** What is left out stays as it is. */
export interface PupilChange {
  /** A new login name, under the rules for any account's. */
  name?: string | null;
  /** A new real name. */
  real_name?: RealName | null;
}
/** Where a pupil goes. */
export interface PupilMove {
  to: ClubId;
  /** True to be in both classes. */
  stay?: boolean | null;
}
/** Some of a class's pupils. */
export interface PupilChoice {
  /** Their login names. Left out, the whole class. */
  names?: string[] | null;
}
/** A pupil's login card. */
export interface PupilCard {
  real_name: RealName;
  name: PlayerName;
  /** Shown only this once. The card's QR code is `card#SECRET` under the server's public URL. */
  secret: string;
}
/** New login cards. */
export interface PupilCards {
  /** In the order of `names`, or of the class. */
  cards: PupilCard[];
}
/** A link with which a pupil chooses a new password. */
export interface PupilResetLink {
  /** Shown only this once. The link is `reset#SECRET` under the server's public URL. */
  secret: string;
  expires_at: Time;
}
/** What a pupil has done. Lessons, puzzles, the ladder and practice are as the pupil's devices report them. */
export interface PupilProgress {
  real_name: RealName;
  name: PlayerName;
  /** Lessons finished. */
  lessons: number;
  /** Different puzzles solved with no wrong move or hint. */
  puzzles: number;
  /** Null before the first solved puzzle. */
  puzzle_rating: number | null;
  /** The highest rung beaten with no undo or hint, or 0. */
  ladder: number;
  practice: Versus;
  games: Versus;
  /** From wins over the computer. */
  points: number;
  /** Null if they have never logged in. It may be an hour behind. */
  last_seen_at: Time | null;
}
/** One player's results against another, rated or not. Aborted games do not count. */
export interface Versus {
  wins: number;
  losses: number;
  draws: number;
}
/** A page of a class's progress. */
export interface ClassProgress {
  /** From the oldest account. */
  pupils: PupilProgress[];
  /** How many lessons there are. */
  lessons: number;
  /** How many rungs the ladder has. */
  rungs: number;
  /** The `cursor` of the next page. Null on the last. */
  next: string | null;
}
/** All is well. */
export interface Health {
  status: "ok";
}
/** About a server. */
export interface Info {
  /** The server's release. */
  version: string;
  edition: Edition;
  /** All that it can replay. */
  editions: Edition[];
  /** Where players reach it, if the host has said. */
  public_url: string | null;
  /** Who may make an account: anyone, those with a code from the host, or nobody. An open set. */
  registration: string;
  /** False if the host has turned chat off. */
  chat: boolean;
  /** Whether the server's own bots take challenges. An older server sends none, and then has no slow games and no list of players either. */
  house_bots: boolean | null;
  /** Whether it has `/me/progress`. An older server sends none. */
  progress: boolean | null;
  /** What its host calls it, if anything. */
  name: string | null;
  /** The host's word to everyone, if any. It is plain text. */
  announcement: string | null;
  /** Whether one may play online with no account. An older server sends none, and then has no roles, reports, notices or recovery either. */
  guests: boolean | null;
  /** Whether all but logging in takes an account. Every request then needs its token. An older server sends none. */
  members_only: boolean | null;
  /** Whether it has `/tournaments`. An older server sends none. */
  tournaments: boolean | null;
  /** An older server sends none. */
  tournaments_by: TournamentMaker | null;
  /** Whether it has `/clubs`. An older server sends none. */
  clubs: boolean | null;
}
/** Terms as a client asks for them. What it leaves out takes its default. */
export interface AskedTerms {
  rule?: Rule | null;
  opening?: Opening | null;
  /** No clock by default. */
  clock?: TimeControl | SlowClock | null;
  /** Only between two accounts. */
  rated?: boolean | null;
}
/** A move that was played in a position. Points that the position's symmetry makes alike are one reply. */
export interface ExplorerReply {
  at: Move;
  /** The games in which it was played. */
  games: number;
  /** How many of them Black won. */
  black: number;
  /** How many of them White won. */
  white: number;
  /** How many of them were drawn. */
  draws: number;
}
/** What the server's public games made of a position. */
export interface ExploredPosition {
  /** The games that reached it, those that ended there too. */
  games: number;
  /** In the asker's orientation, the most played first. */
  replies: ExplorerReply[];
}
/** A page of games. */
export interface GamePage {
  /** Newest first. */
  games: GameState[];
  /** The `cursor` of the next page. Null on the last. */
  next: string | null;
}
/** Open seeks and games in progress. */
export interface Lobby {
  seeks: LobbySeek[];
  games: LobbyGame[];
}
/** Your own standing seeks. */
export interface OwnSeeks {
  /** Oldest first. */
  seeks: LobbySeek[];
}
/** A player who is online. */
export interface OnlinePlayer {
  name: PlayerName;
  /** Whether a program plays. True for a house bot too. */
  bot: boolean;
  /** Whether it is one of the server's own bots, which accept a challenge at once. */
  house: boolean;
  /** False while a person plays a game with a clock, or one with none that has had a move in the last 5 minutes. Slow games do not count, and a bot is always free. */
  free: boolean;
  /** In the `rule` that was asked for. Null for a guest. */
  rating: number | null;
  /** Whether the rating is still unsure. */
  provisional: boolean;
}
/** A page of the players who are online. */
export interface OnlinePlayers {
  /** House bots first, from the weakest, and then the others, from the oldest account. */
  players: OnlinePlayer[];
  /** The `cursor` of the next page. Null on the last. */
  next: string | null;
}
/** The players whom one blocks. */
export interface Blocks {
  names: PlayerName[];
}
/** An account's notices, oldest first. */
export interface AccountNotices {
  notices: AccountNotice[];
}
/** A page of a leaderboard. */
export interface Leaderboard {
  /** Best first. */
  entries: LeaderboardEntry[];
  /** The `cursor` of the next page. Null on the last. */
  next: string | null;
}
/** A rating as one game left it. */
export interface PastRating {
  at: Time;
  /** Rounded. */
  rating: number;
}
/** How a rating has moved. */
export interface RatingHistory {
  /** After each of the last 500 rated games, oldest first. */
  ratings: PastRating[];
}
/** Entries to add. */
export interface NewProgress {
  /** At most 200, and the whole body must fit in 64 KiB, so send long ones in several requests. */
  entries: ProgressEntry[];
}
/** A page of an account's progress. */
export interface ProgressPage {
  /** In the order of their arrival. */
  entries: ProgressEntry[];
  /** The `cursor` of the next page. Null on the last. */
  next: string | null;
  /** Stands after the last entry of this page. Keep it, to ask later for what is new. */
  cursor: string;
  /** No entry comes before this page: no cursor was given, or it no longer holds. */
  from_start: boolean;
}
/** The first host's link, and the account that is to be the host. */
export interface HostClaim {
  /** What follows `#` in the link. */
  secret: string;
  /** A new account's, or that of one which exists. */
  name: string;
  /** That account's. */
  password: string;
}
/** A reset link, and the new password. */
export interface PasswordReset {
  /** What follows `#` in the link. */
  secret: string;
  /** The new one: 8 to 256 characters in any script. */
  password: string;
}
/** A reset link. */
export interface ResetCheck {
  /** What follows `#` in the link. */
  secret: string;
}
/** Whose password a reset link sets. */
export interface ResetHolder {
  name: PlayerName;
}
/** A recovery code, and the new password. */
export interface Recovery {
  /** In any case. */
  name: string;
  /** Case, spaces and hyphens do not matter. */
  code: string;
  /** The new one: 8 to 256 characters in any script. */
  password: string;
}
/** What a login card's QR code holds. */
export interface CardLogin {
  /** What follows `#` in the link. */
  secret: string;
}
/** Proof that the owner is asking. */
export interface Confirmation {
  /** The account's password. */
  password: string;
}
/** New recovery codes. */
export interface RecoveryCodes {
  /** Secret. Each works once. */
  codes: string[];
}
/** How many recovery codes are unused. */
export interface RecoveryCodesLeft {
  /** 0 if none were made. */
  left: number;
}
/** A link that sets an account's password, once. */
export interface ResetLink {
  /** The link is `reset#SECRET` under the server's public URL. */
  secret: string;
  expires_at: Time;
}
/** A report to make. */
export interface NewReport {
  /** Whom it is about. */
  name: string;
  /** A game in which they played or spoke. */
  game?: GameId | null;
  /** What happened: 1 to 1,000 characters, on one line or several. */
  text: string;
}
/** A report that has been made. */
export interface FiledReport {
  /** Opaque. */
  id: string;
}
/** A report, with its evidence. */
export interface Report {
  /** Opaque. */
  id: string;
  name: PlayerName;
  /** Null once that account is deleted. */
  reporter: PlayerName | null;
  game: GameId | null;
  /** Plain text. Empty once the reporter's account is deleted. */
  text: string;
  /** Both channels of the game's chat when the report was made, oldest first. */
  chat: ChatLine[];
  status: ReportStatus;
  created_at: Time;
  /** The moderator's name at the time. */
  closed_by: string | null;
  /** What that moderator wrote. It may be empty. */
  note: string;
}
/** A page of reports. */
export interface Reports {
  reports: Report[];
  /** The `cursor` of the next page, or null on the last. */
  next: string | null;
}
/** A moderator's decision. */
export interface ReportChange {
  status: ReportStatus;
  /** One line of at most 300 characters. */
  note?: string | null;
}
/** A text that was sent in parts. */
export interface Upload {
  /** As in the parts' path. */
  key: string;
  /** How many were sent. */
  parts: number;
}
/** A study to keep. It takes either `sgf` or `upload`. */
export interface NewStudy {
  name: StudyName;
  /** One SGF game with its variations. The whole request must fit in 64 KiB. */
  sgf?: string | null;
  /** In place of `sgf`, for a text of any size. */
  upload?: Upload | null;
  /** 1 to 64 bytes of your choice. A repeat with the same key within a day makes no second study, and gives the first as it is now. */
  key?: string | null;
}
/** A save. What it leaves out stays as it is. */
export interface StudyChange {
  /** The version that this was made from. */
  version: number;
  /** A new key for this save: up to 64 letters, digits, `_` and `-`. With it you can ask later whether a save whose answer was lost has arrived. Without it the server makes one. */
  save?: string | null;
  name?: StudyName | null;
  /** One SGF game with its variations. The whole request must fit in 64 KiB. */
  sgf?: string | null;
  /** In place of `sgf`, for a text of any size. */
  upload?: Upload | null;
}
/** Who may read a study. */
export interface Sharing {
  visibility: Visibility;
  /** With `club`, one that you are in. */
  club?: ClubId | null;
}
/** A study, without its text. */
export interface Study {
  id: StudyId;
  name: StudyName;
  owner: PlayerName;
  /** Whether it is the caller's. */
  own: boolean;
  visibility: Visibility;
  club: ClubId | null;
  /** Counts the saves, from 1. */
  version: number;
  /** The key of the latest save. The first has the study's id. */
  save: string;
  /** Whether the save that the request named is among the study's latest 1,000. Null if it named none. */
  builds_on: boolean | null;
  /** The length of its text. */
  bytes: number;
  /** The moves in all its lines. */
  nodes: number;
  changed_at: Time;
}
/** A page of studies. A club's may be short, since it leaves out those that are withheld. */
export interface Studies {
  studies: Study[];
  /** The `cursor` of the next page, or null on the last. */
  next: string | null;
}
/** One way to solve an exercise. */
export interface Solution {
  /** 1 to 99 moves from the position: the solver's, with the replies between them. */
  moves: StudyPoint[];
}
/** An exercise to set. */
export interface NewExercise {
  /** Plain text of at most 500 characters. It may be empty. */
  prompt: string;
  rule: Rule;
  /** The board's lines each way. */
  size: number;
  /** Black's stones. */
  black: StudyPoint[];
  /** White's stones. */
  white: StudyPoint[];
  first: Color;
  /** 1 to 20. Where several begin alike, the first gives the reply. */
  solutions: Solution[];
}
/** An exercise of a class. */
export interface ClassExercise {
  /** Opaque. */
  id: string;
  /** Plain text of at most 500 characters. It may be empty. */
  prompt: string;
  rule: Rule;
  /** The board's lines each way. */
  size: number;
  /** Black's stones. */
  black: StudyPoint[];
  /** White's stones. */
  white: StudyPoint[];
  first: Color;
  created_at: Time;
  /** Whether the caller, a pupil, has solved it. */
  solved: boolean;
  /** Only for teachers. */
  solutions: Solution[] | null;
  /** How many pupils have solved it. Only for teachers. */
  solvers: number | null;
}
/** A page of exercises. */
export interface ClassExercises {
  exercises: ClassExercise[];
  /** The `cursor` of the next page, or null on the last. */
  next: string | null;
}
/** A try at an exercise so far. */
export interface Attempt {
  /** Your moves with the replies between them. The last is yours. */
  moves: StudyPoint[];
}
/** What became of a try. */
export interface MarkedAttempt {
  mark: AttemptMark;
  /** The solution's next move, if it has one. */
  reply: StudyPoint | null;
}
/** One pupil's work on an exercise. */
export interface ExerciseResult {
  /** As the teacher knows them. */
  real_name: string;
  name: PlayerName;
  /** Wrong tries before it was solved. The same one twice in a row counts once. */
  mistakes: number;
  solved_at: Time | null;
}
/** Every pupil of the class. */
export interface ExerciseResults {
  pupils: ExerciseResult[];
}
/** A tournament that has been made. */
export interface MadeTournament {
  id: TournamentId;
}
/** The club or class that a tournament is for. */
export interface TournamentClub {
  id: ClubId;
  /** Plain text. */
  name: string;
  class: boolean;
}
/** One pairing as one of its players had it: a cell of the cross-table. */
export interface EntrantGame {
  round: number;
  board: number;
  /** Null for a bye. */
  opponent: EntrantName | null;
  /** The opponent's `place` in the standings. */
  opponent_place: number | null;
  /** Whether this entrant placed the first stone. */
  first: boolean;
  game: GameId | null;
  /** As in the pairing, so `first` is a win if `first` is true. */
  result: PairingResult | null;
  forfeit: boolean;
}
/** A line of the standings. */
export interface Entrant {
  /** Entrants whom no tie-break parts share one. */
  rank: number;
  /** The line's number, from 1, which nobody shares. */
  place: number;
  /** Stays with the entrant. In a path, `~` and this number stand for their name. */
  number: number;
  name: EntrantName;
  /** False for an entrant with no device, a deleted account and a pupil who has left the class. */
  account: boolean;
  /** When they joined. Null for a guest and for an entrant with no device. */
  rating: number | null;
  /** A win or a bye is 1, and a draw 0.5. In an arena they are 2 and 1, and double on a streak. */
  score: number;
  /** Buchholz, Sonneborn-Berger and the direct result. In an arena, just the number of wins. */
  tiebreaks: number[];
  /** Pairings with a result, less byes. */
  played: number;
  /** In an arena: the next game counts double. */
  streak: boolean;
  state: EntrantState;
  /** The organiser has given them the next round's bye. */
  bye_next: boolean;
  /** Their game that is in play. */
  game: GameId | null;
  /** In order, and in an arena the latest 20. Null unless `games=true`, and in `me`. */
  games: EntrantGame[] | null;
}
/** A page of tournaments, the newest first. */
export interface Tournaments {
  tournaments: TournamentSummary[];
  /** The `cursor` of the next page, or null on the last. */
  next: string | null;
}
/** A page of the standings. */
export interface TournamentStandings {
  entries: Entrant[];
  /** The `cursor` of the next page, or null on the last. */
  next: string | null;
}
/** One board of a round, or a bye. */
export interface Pairing {
  /** From 1, within its round. */
  board: number;
  first: EntrantName;
  /** Null for a bye. */
  second: EntrantName | null;
  /** Null on a real board, and until the game begins: a pair's second game follows their first, and a game waits up to 3 minutes for a player who is in another. */
  game: GameId | null;
  /** Null until there is one. */
  result: PairingResult | null;
  /** The result came without play. */
  forfeit: boolean;
  /** It has no game, and the organiser enters its result. */
  real_board: boolean;
  /** The organiser set or corrected the result, or gave the bye. */
  by_organiser: boolean;
}
/** A page of a round's pairings, the top board first. */
export interface Pairings {
  pairings: Pairing[];
  /** The `cursor` of the next page, or null on the last. */
  next: string | null;
}
/** What to change. The rest stays. */
export interface TournamentChange {
  /** One line of 1 to 60 characters. */
  name?: string | null;
  /** Stops new pairings and the countdown, or lets them go on. */
  paused?: boolean | null;
  /** Until it starts. It takes a `starts_at`. */
  weekly?: boolean | null;
}
/** How to start a round. */
export interface TournamentStart {
  /** The round that is meant, which makes a repeat safe. */
  round?: number | null;
  /** For this round only. By default, as the tournament was made. */
  real_boards?: boolean | null;
}
/** Whom the organiser enters. With none of these, the caller joins. */
export interface TournamentEntry {
  /** A pupil of the tournament's class, or anyone whom the organiser removed. */
  name?: string | null;
  /** Every pupil of the class who has not been entered yet. */
  whole_class?: boolean | null;
  /** Up to 200 names of 1 to 40 characters, for entrants with no account. Their games are on real boards. A name that is there already is passed over. Not for an arena. */
  without_device?: string[] | null;
}
/** What to change. The rest stays. */
export interface EntrantChange {
  /** By the entrant or the organiser. */
  paused?: boolean | null;
  /** By the organiser of a Swiss: gives the next round's bye, or takes it back. */
  bye?: boolean | null;
}
/** A result that the organiser enters. */
export interface BoardResult {
  result: PairingResult;
  /** Whether it came without play, which matters to the tie-breaks. */
  forfeit?: boolean | null;
}
/** Something that an organiser did. */
export interface TournamentAction {
  at: Time;
  /** Null once that account is deleted. */
  by: PlayerName | null;
  /** An open set. */
  action: string;
  /** The entrant, or for `result` the first player. */
  name: EntrantName | null;
  /** For `result`, the second player. */
  opponent: EntrantName | null;
  round: number | null;
  board: number | null;
  /** The result that was corrected. */
  was: PairingResult | null;
  result: PairingResult | null;
}
/** A page of the log, the latest first. */
export interface TournamentLog {
  actions: TournamentAction[];
  /** The `cursor` of the next page, or null on the last. */
  next: string | null;
}
/** The command is refused, and the socket stays open. */
export interface ErrorAnswer {
  type: "error";
  /** Null if none could be read. */
  id: CommandId | null;
  /** The cause, for programs. An open set. */
  code: string;
  /** The cause, for people, in English. */
  message: string;
  /** When to try again. */
  retry_after_ms?: number;
  /** An open set. Where a code has several causes, which one it is. The command's description names them. */
  reason?: string;
}
/** Say who you are. */
export interface HelloCommand {
  type: "hello";
  id: CommandId;
  /** A login, a personal token or a guest's token. With none, the server makes a guest. */
  token?: string | null;
}
/** Check the connection. */
export interface PingCommand {
  type: "ping";
  id: CommandId;
}
/** Take the empty seat. */
export interface JoinCommand {
  type: "join";
  id: CommandId;
  game: GameId;
}
/** Accept a seek from the lobby. */
export interface AcceptSeekCommand {
  type: "accept_seek";
  id: CommandId;
  /** From the lobby. */
  seek: string;
}
/** Follow the lobby. */
export interface WatchLobbyCommand {
  type: "watch_lobby";
  id: CommandId;
}
/** Stop following the lobby. */
export interface UnwatchLobbyCommand {
  type: "unwatch_lobby";
  id: CommandId;
}
/** Follow a game. */
export interface WatchCommand {
  type: "watch";
  id: CommandId;
  game: GameId;
  /** The last `seq` that you have. */
  since?: number | null;
}
/** Stop following a game. */
export interface UnwatchCommand {
  type: "unwatch";
  id: CommandId;
  game: GameId;
}
/** Place a stone, or pass. */
export interface MoveCommand {
  type: "move";
  id: CommandId;
  game: GameId;
  /** Stones and passes so far. */
  ply: number;
  /** A point such as `h8`, in either case; or in Renju `pass`. */
  at: string;
  /** From `state`, so that a late move is not applied to a position that you have not seen. */
  takebacks?: number | null;
}
/** Take a colour in an opening. */
export interface ChooseCommand {
  type: "choose";
  id: CommandId;
  game: GameId;
  choice: Choice;
  /** From `state` or `moved`. Only in Swap2 may it be left out. */
  step?: number | null;
}
/** Declare how many fifth stones Black must propose. */
export interface DeclareCommand {
  type: "declare";
  id: CommandId;
  game: GameId;
  step: Step;
  /** From 1 to 8. */
  count: number;
}
/** Propose points for Black's fifth stone. */
export interface ProposeCommand {
  type: "propose";
  id: CommandId;
  game: GameId;
  step: Step;
  /** As many as were declared, or 10 in Taraguchi-10. Each is a point such as `h8`, in either case. */
  points: string[];
}
/** Give up the game. */
export interface ResignCommand {
  type: "resign";
  id: CommandId;
  game: GameId;
}
/** Call off a game that has not started. */
export interface AbortCommand {
  type: "abort";
  id: CommandId;
  game: GameId;
}
/** Claim the win from an opponent who has left. */
export interface ClaimCommand {
  type: "claim";
  id: CommandId;
  game: GameId;
}
/** Offer a draw, a takeback or a rematch. */
export interface OfferCommand {
  type: "offer";
  id: CommandId;
  game: GameId;
  what: Offerable;
}
/** Accept the opponent's offer. */
export interface AcceptCommand {
  type: "accept";
  id: CommandId;
  game: GameId;
  what: Offerable;
  /** The offer's `seq`, from `state`, so that a late answer is not applied to a later offer. */
  offer_seq?: Seq | null;
}
/** Decline the opponent's offer, or a challenge. */
export interface DeclineCommand {
  type: "decline";
  id: CommandId;
  game: GameId;
  /** What to decline. */
  what: "draw" | "takeback" | "rematch" | "challenge";
  /** The offer's `seq`, from `state`, so that a late answer is not applied to a later offer. */
  offer_seq?: Seq | null;
}
/** Withdraw your own offer. */
export interface WithdrawCommand {
  type: "withdraw";
  id: CommandId;
  game: GameId;
  what: Offerable;
  /** The offer's `seq`, from `state`, so that a late command is not applied to a later offer. */
  offer_seq?: Seq | null;
}
/** Say whether you are looking at a game that has not started. */
export interface AttendCommand {
  type: "attend";
  id: CommandId;
  game: GameId;
  /** False on leaving, and true on coming back. */
  present: boolean;
}
/** Say something. */
export interface ChatCommand {
  type: "chat";
  id: CommandId;
  game: GameId;
  /** One line, not blank, with no control characters. */
  text: string;
  /** Up to 64 bytes of your choice, remembered for a day. A repeat with the same key gets the first answer, and does nothing. */
  key?: string | null;
}
/** Read what has been said. */
export interface GetChatCommand {
  type: "get_chat";
  id: CommandId;
  game: GameId;
}
/** Stop a game's chat. */
export interface MuteCommand {
  type: "mute";
  id: CommandId;
  game: GameId;
}
/** Resume a game's chat. */
export interface UnmuteCommand {
  type: "unmute";
  id: CommandId;
  game: GameId;
}
/** Follow a tournament. */
export interface WatchTournamentCommand {
  type: "watch_tournament";
  id: CommandId;
  tournament: TournamentId;
}
/** Stop following a tournament. */
export interface UnwatchTournamentCommand {
  type: "unwatch_tournament";
  id: CommandId;
  tournament: TournamentId;
}
/** This socket's token has ended. */
export interface LoggedOutEvent {
  type: "logged_out";
}
/** A challenge to you no longer stands. */
export interface ChallengeEndedEvent {
  type: "challenge_ended";
  game: GameId;
}
/** A stone or a pass. */
export interface MovedEvent {
  type: "moved";
  game: GameId;
  seq: Seq;
  /** This move's, from 0. */
  ply: number;
  at: Move;
  turn: Color;
  phase: Phase;
  step: Step;
  /** The points that Renju forbids to the next stone. */
  forbidden: Point[];
  /** Null only in a game with no clock. */
  clocks: Clocks | null;
  /** Until the invitation expires or the unstarted game is aborted. While it is not null, either player may `abort`. */
  abort_in_ms: number | null;
}
/** The clocks as they stand now. */
export interface ClockEvent {
  type: "clock";
  game: GameId;
  /** Null only in a game with no clock. */
  clocks: Clocks | null;
  /** Until the invitation expires or the unstarted game is aborted. While it is not null, either player may `abort`. */
  abort_in_ms: number | null;
}
/** A player has left or come back. */
export interface PresenceEvent {
  type: "presence";
  game: GameId;
  color: Color;
  /** Whether they have a connection. */
  online: boolean;
  /** Until the opponent may `claim`. Null when online. */
  claim_in_ms: number | null;
}
/** A game of yours has begun. */
export interface StartedEvent {
  type: "started";
  game: GameId;
}
/** Someone has spoken. */
export interface ChatEvent {
  type: "chat";
  game: GameId;
  from: PlayerName;
  /** As it was sent. */
  text: string;
  /** The spectators' channel never reaches the players. */
  channel: "players" | "spectators";
  /** As in `chat_log`, which may have the line too. Null from a server that stores no chat. */
  number: number | null;
  /** Null from a server that stores no chat. */
  said_at: Time | null;
}
/** What has been said. */
export interface ChatLogEvent {
  type: "chat_log";
  game: GameId;
  /** The last 100 that you may read, oldest first. */
  lines: ChatLine[];
}
/** A tournament has changed. */
export interface TournamentChangedEvent {
  type: "tournament_changed";
  tournament: TournamentId;
  version: number;
}
/** Something was done to your account. */
export interface NoticeEvent {
  type: "notice";
  notice: AccountNotice;
}
