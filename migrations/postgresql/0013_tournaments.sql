-- Tournaments. From this version on, a game's log may name the one that made it, which older
-- programs cannot read.

ALTER TABLE policy ADD COLUMN tournaments_by TEXT NOT NULL DEFAULT 'anyone';
-- The newest that a socket of the player's on that server knows.
ALTER TABLE presence ADD COLUMN protocol BIGINT NOT NULL DEFAULT 1;

CREATE TABLE tournaments (
    -- From the serial numbers.
    number BIGINT PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    -- Null once that account is deleted.
    organiser BIGINT REFERENCES players,
    club BIGINT REFERENCES clubs,
    listed BIGINT NOT NULL,
    whole_class BIGINT NOT NULL,
    weekly BIGINT NOT NULL,

    format TEXT NOT NULL,
    rounds BIGINT,
    is_double BIGINT NOT NULL,
    minutes BIGINT,
    round_break_s BIGINT,
    real_boards BIGINT NOT NULL,
    rule TEXT NOT NULL,
    opening TEXT NOT NULL,
    initial_s BIGINT,
    increment_s BIGINT,
    days BIGINT NOT NULL,
    rated BIGINT NOT NULL,
    -- The oldest whose clients can play in it.
    protocol BIGINT NOT NULL,

    -- Grows with each change to the tournament, its entrants or its pairings.
    version BIGINT NOT NULL DEFAULT 0,
    status TEXT NOT NULL DEFAULT 'waiting',
    round BIGINT NOT NULL DEFAULT 0,
    starts_at BIGINT,
    -- The instant of the next round, or of an arena's end.
    due BIGINT,
    next_on_real_boards BIGINT NOT NULL,
    -- The instant at which the organiser paused it.
    paused BIGINT,
    ended_at BIGINT,
    end_reason TEXT,
    -- The id of the next of a weekly series.
    next_week TEXT,
    -- The version that pruning last saw, and the date on which it first did.
    idle_version BIGINT NOT NULL DEFAULT -1,
    idle_since BIGINT
);
CREATE INDEX unfinished_tournaments ON tournaments (number) WHERE status <> 'ended';
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
CREATE INDEX tournaments_by_club ON tournaments (club) WHERE club IS NOT NULL;
CREATE INDEX tournaments_by_next_week ON tournaments (next_week) WHERE next_week IS NOT NULL;

CREATE TABLE entrants (
    tournament BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    -- From 1, in the order of entry.
    number BIGINT NOT NULL,
    -- Null for one with no device, a deleted account, and a pupil who has left the class.
    player BIGINT REFERENCES players,
    -- The name of one with no device.
    label TEXT,
    rating BIGINT,
    state TEXT NOT NULL,
    -- 0 for one who left before the start, and so is not in the standings.
    counted BIGINT NOT NULL,
    bye_next BIGINT NOT NULL DEFAULT 0,
    -- The instant from which they may be given another game.
    rested BIGINT NOT NULL,
    joined_at BIGINT NOT NULL,
    final_rank BIGINT,
    PRIMARY KEY (tournament, number)
);
CREATE UNIQUE INDEX entrants_by_player ON entrants (player, tournament);

CREATE TABLE pairings (
    tournament BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round BIGINT NOT NULL,
    board BIGINT NOT NULL,
    first_entrant BIGINT NOT NULL,
    -- Null for a bye.
    second_entrant BIGINT,
    real_board BIGINT NOT NULL,
    -- A game's id.
    game TEXT,
    -- The instant until which the game waits for a player who is in another.
    waits_until BIGINT,
    result TEXT,
    forfeit BIGINT NOT NULL,
    by_organiser BIGINT NOT NULL,
    PRIMARY KEY (tournament, round, board)
);
CREATE UNIQUE INDEX pairings_by_game ON pairings (game) WHERE game IS NOT NULL;
CREATE INDEX open_pairings ON pairings (tournament, game) WHERE result IS NULL;

-- What organisers did.
CREATE TABLE tournament_log (
    tournament BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    -- From 1.
    number BIGINT NOT NULL,
    done_at BIGINT NOT NULL,
    actor BIGINT NOT NULL REFERENCES players,
    verb TEXT NOT NULL,
    entrant BIGINT,
    opponent BIGINT,
    round BIGINT,
    board BIGINT,
    was TEXT,
    result TEXT,
    PRIMARY KEY (tournament, number)
);
CREATE INDEX tournament_log_by_actor ON tournament_log (actor);
