-- Where an ended game stands with the explorer: 0 waits to be indexed, 1 is done, and 2 is held back
-- because it has a pupil. So games from before this column wait like any that has just ended.
ALTER TABLE games ADD COLUMN explored INTEGER NOT NULL DEFAULT 0;
CREATE INDEX unexplored_games ON games (number) WHERE status = 'ended' AND explored = 0;

-- A row for each position of each public game. docs/explorer.md says how the numbers are made.
CREATE TABLE position_visits (
    position INTEGER NOT NULL,
    -- A game's number. No foreign key, which would cost a look-up for every row.
    game INTEGER NOT NULL,
    -- The game's next move, its orientation and its result.
    sequel INTEGER NOT NULL,
    PRIMARY KEY (position, game)
) STRICT, WITHOUT ROWID;

-- The sums of position_visits, only for the positions that many games reached.
CREATE TABLE position_replies (
    position INTEGER NOT NULL,
    reply INTEGER NOT NULL,
    games INTEGER NOT NULL,
    black INTEGER NOT NULL,
    white INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    -- The number and the orientation of the oldest of those games.
    first_game INTEGER NOT NULL,
    way INTEGER NOT NULL,
    PRIMARY KEY (position, reply)
) STRICT, WITHOUT ROWID;
