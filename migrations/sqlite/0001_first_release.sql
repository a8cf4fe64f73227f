-- A released migration never changes. Columns that end in _at hold milliseconds since 1970, UTC;
-- instants of game time are milliseconds too. Flags are 0 or 1, and enumerations have their names.

-- Time and order

-- One row, from the first start on.
CREATE TABLE game_time (instant INTEGER NOT NULL, commits INTEGER NOT NULL) STRICT;

CREATE TABLE resumptions (instant INTEGER PRIMARY KEY) STRICT;

CREATE TABLE serial (latest INTEGER NOT NULL) STRICT;
INSERT INTO serial VALUES (0);

-- How far pruning believes the calendar, and the instant at which it last looked. One row at most.
CREATE TABLE calendar (trusted_at INTEGER NOT NULL, instant INTEGER NOT NULL) STRICT;

-- The host's decisions

CREATE TABLE policy (registration TEXT NOT NULL, chat INTEGER NOT NULL) STRICT;
INSERT INTO policy VALUES ('open', 1);

CREATE TABLE invites (
    code TEXT PRIMARY KEY,
    uses_left INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE actions (
    number INTEGER PRIMARY KEY,
    done_at INTEGER NOT NULL,
    summary TEXT NOT NULL
) STRICT;

-- Accounts

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Null once the account is deleted.
    name TEXT,
    -- Empty for a guest.
    password_hash TEXT NOT NULL,
    bot INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    last_seen_at INTEGER NOT NULL,
    banned_at INTEGER
) STRICT;
CREATE UNIQUE INDEX players_by_name ON players (lower(name));
CREATE INDEX guests_by_last_seen ON players (last_seen_at)
    WHERE password_hash = '' AND name IS NOT NULL;

CREATE TABLE tokens (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    hash TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players,
    personal INTEGER NOT NULL,
    label TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER
) STRICT;
CREATE INDEX tokens_by_player ON tokens (player);
CREATE INDEX tokens_by_expiry ON tokens (expires_at);

CREATE TABLE blocks (
    blocker INTEGER NOT NULL REFERENCES players,
    blocked INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (blocker, blocked)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

-- Allowances of attempts at passwords, each with the instant at which it will be whole again.
CREATE TABLE attempts (name TEXT PRIMARY KEY, whole INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- The lobby

CREATE TABLE seeks (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players,
    rule TEXT NOT NULL,
    opening TEXT NOT NULL,
    initial_s INTEGER,
    increment_s INTEGER,
    rated INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    since INTEGER NOT NULL
) STRICT;
CREATE INDEX seeks_by_player ON seeks (player);
CREATE INDEX seeks_by_age ON seeks (since);

CREATE TABLE command_keys (
    player INTEGER NOT NULL REFERENCES players,
    name BLOB NOT NULL,
    answer TEXT NOT NULL,
    used_at INTEGER NOT NULL,
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX command_keys_by_age ON command_keys (used_at);

-- Players who have had a socket lately.
CREATE TABLE presence (
    player INTEGER NOT NULL REFERENCES players,
    -- The server that had it, which here is always 0.
    node INTEGER NOT NULL,
    -- Null while they have one.
    away_since INTEGER,
    PRIMARY KEY (player, node)
) STRICT, WITHOUT ROWID;

-- Games

CREATE TABLE games (
    -- Games in play are neighbours in this order, so a batch of moves touches few pages.
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    -- The length of the log.
    seq INTEGER NOT NULL,
    -- The latest instant of its events.
    changed INTEGER NOT NULL,
    deadline INTEGER,
    status TEXT NOT NULL,
    rule TEXT NOT NULL,
    invited INTEGER,
    -- Its place in the order in which games began, while it is in play between two people.
    live INTEGER,
    -- The id of the result of a win over the computer.
    award TEXT,
    -- The instant at which it ended, if it never began.
    lapsed INTEGER
) STRICT;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX challenges ON games (invited) WHERE status = 'waiting';
CREATE INDEX live_games ON games (live) WHERE live IS NOT NULL;
CREATE INDEX lapsed_games ON games (lapsed) WHERE lapsed IS NOT NULL;

CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES games,
    seq INTEGER NOT NULL,
    -- docs/storage.md gives the format.
    body BLOB NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

-- The seats that people have taken. The computer has none here.
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games,
    -- 0 for the first seat, 1 for the second.
    seat INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    unfinished INTEGER NOT NULL,
    -- The game's place in the order in which games began.
    began INTEGER,
    rating INTEGER,
    provisional INTEGER,
    rating_change INTEGER,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, began);
CREATE INDEX unfinished_seats ON seats (player, game) WHERE unfinished = 1;

-- Points and ratings

CREATE TABLE results (
    -- The order of arrival.
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players,
    edition INTEGER NOT NULL,
    level TEXT NOT NULL,
    color TEXT NOT NULL,
    seed INTEGER NOT NULL,
    moves TEXT NOT NULL,
    arrived_at INTEGER NOT NULL,
    status TEXT NOT NULL,
    reason TEXT,
    leased_until INTEGER,
    leased_by INTEGER
) STRICT;
CREATE INDEX results_by_player ON results (player, seed);
CREATE INDEX pending_results ON results (number) WHERE status = 'pending';
CREATE INDEX pending_results_by_seed ON results (seed) WHERE status = 'pending';
CREATE INDEX pending_results_by_player ON results (player) WHERE status = 'pending';

-- These outlive the accounts that used them.
CREATE TABLE win_keys (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE ledger (
    result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    points INTEGER NOT NULL,
    voided_at INTEGER
) STRICT;
CREATE INDEX ledger_by_player ON ledger (player);

-- The sums of the ledger's entries that are not void, where there are any.
CREATE TABLE tallies (
    player INTEGER NOT NULL REFERENCES players,
    -- all, 2026-12 or 2026-W52.
    period TEXT NOT NULL,
    points INTEGER NOT NULL,
    easy INTEGER NOT NULL,
    normal INTEGER NOT NULL,
    expert INTEGER NOT NULL,
    best_level TEXT NOT NULL,
    best_stones INTEGER NOT NULL,
    -- The number of the last of those results to arrive.
    reached INTEGER NOT NULL,
    PRIMARY KEY (player, period)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    player INTEGER NOT NULL REFERENCES players,
    rule TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL,
    last_game_at INTEGER NOT NULL,
    -- The serial number of the last change of the rounded rating.
    reached INTEGER NOT NULL,
    PRIMARY KEY (player, rule)
) STRICT, WITHOUT ROWID;

-- Boards

CREATE TABLE standings (
    player INTEGER NOT NULL REFERENCES players,
    -- points/PERIOD or rating/RULE.
    board TEXT NOT NULL,
    -- Negated, so that a board's order ascends in every column and one row value marks a place.
    negated_score INTEGER NOT NULL,
    reached INTEGER NOT NULL,
    PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (board, negated_score, reached, player);

-- How many players on a board have score >> (4 * tier) = bucket.
CREATE TABLE rank_counts (
    board TEXT NOT NULL,
    tier INTEGER NOT NULL,
    bucket INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, tier, bucket)
) STRICT, WITHOUT ROWID;
