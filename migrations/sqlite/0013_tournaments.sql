-- Tournaments. From this version on, a game's log may name the one that made it, which older
-- programs cannot read.

ALTER TABLE policy ADD COLUMN tournaments_by TEXT NOT NULL DEFAULT 'anyone';
-- The newest that a socket of the player's on that server knows.
ALTER TABLE presence ADD COLUMN protocol INTEGER NOT NULL DEFAULT 1;

CREATE TABLE tournaments (
    -- From the serial numbers.
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    -- Null once that account is deleted.
    organiser INTEGER REFERENCES players,
    club INTEGER REFERENCES clubs,
    listed INTEGER NOT NULL,
    whole_class INTEGER NOT NULL,
    weekly INTEGER NOT NULL,

    format TEXT NOT NULL,
    rounds INTEGER,
    is_double INTEGER NOT NULL,
    minutes INTEGER,
    round_break_s INTEGER,
    real_boards INTEGER NOT NULL,
    rule TEXT NOT NULL,
    opening TEXT NOT NULL,
    initial_s INTEGER,
    increment_s INTEGER,
    days INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    -- The oldest whose clients can play in it.
    protocol INTEGER NOT NULL,

    -- Grows with each change to the tournament, its entrants or its pairings.
    version INTEGER NOT NULL DEFAULT 0,
    status TEXT NOT NULL DEFAULT 'waiting',
    round INTEGER NOT NULL DEFAULT 0,
    starts_at INTEGER,
    -- The instant of the next round, or of an arena's end.
    due INTEGER,
    next_on_real_boards INTEGER NOT NULL,
    -- The instant at which the organiser paused it.
    paused INTEGER,
    ended_at INTEGER,
    end_reason TEXT,
    -- The id of the next of a weekly series.
    next_week TEXT,
    -- The version that pruning last saw, and the date on which it first did.
    idle_version INTEGER NOT NULL DEFAULT -1,
    idle_since INTEGER
) STRICT;
CREATE INDEX unfinished_tournaments ON tournaments (number) WHERE status <> 'ended';
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
CREATE INDEX tournaments_by_club ON tournaments (club) WHERE club IS NOT NULL;
CREATE INDEX tournaments_by_next_week ON tournaments (next_week) WHERE next_week IS NOT NULL;

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    -- From 1, in the order of entry.
    number INTEGER NOT NULL,
    -- Null for one with no device, a deleted account, and a pupil who has left the class.
    player INTEGER REFERENCES players,
    -- The name of one with no device.
    label TEXT,
    rating INTEGER,
    state TEXT NOT NULL,
    -- 0 for one who left before the start, and so is not in the standings.
    counted INTEGER NOT NULL,
    bye_next INTEGER NOT NULL DEFAULT 0,
    -- The instant from which they may be given another game.
    rested INTEGER NOT NULL,
    joined_at INTEGER NOT NULL,
    final_rank INTEGER,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX entrants_by_player ON entrants (player, tournament);

CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    board INTEGER NOT NULL,
    first_entrant INTEGER NOT NULL,
    -- Null for a bye.
    second_entrant INTEGER,
    real_board INTEGER NOT NULL,
    -- A game's id.
    game TEXT,
    -- The instant until which the game waits for a player who is in another.
    waits_until INTEGER,
    result TEXT,
    forfeit INTEGER NOT NULL,
    by_organiser INTEGER NOT NULL,
    PRIMARY KEY (tournament, round, board)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX pairings_by_game ON pairings (game) WHERE game IS NOT NULL;
CREATE INDEX open_pairings ON pairings (tournament, game) WHERE result IS NULL;

-- What organisers did.
CREATE TABLE tournament_log (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    -- From 1.
    number INTEGER NOT NULL,
    done_at INTEGER NOT NULL,
    actor INTEGER NOT NULL REFERENCES players,
    verb TEXT NOT NULL,
    entrant INTEGER,
    opponent INTEGER,
    round INTEGER,
    board INTEGER,
    was TEXT,
    result TEXT,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX tournament_log_by_actor ON tournament_log (actor);
