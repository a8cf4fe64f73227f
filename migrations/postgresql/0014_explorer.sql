-- Where an ended game stands with the explorer: 0 waits to be indexed, 1 is done, and 2 is held back
-- because it has a pupil. So games from before this column wait like any that has just ended.
ALTER TABLE games ADD COLUMN explored BIGINT NOT NULL DEFAULT 0;
CREATE INDEX unexplored_games ON games (number) WHERE status = 'ended' AND explored = 0;

-- A row for each position of each public game. docs/explorer.md says how the numbers are made.
CREATE TABLE position_visits (
    position BIGINT NOT NULL,
    -- A game's number. No foreign key, which would cost a look-up for every row.
    game BIGINT NOT NULL,
    -- The game's next move, its orientation and its result.
    sequel BIGINT NOT NULL,
    PRIMARY KEY (position, game)
);

-- The sums of position_visits, only for the positions that many games reached.
CREATE TABLE position_replies (
    position BIGINT NOT NULL,
    reply BIGINT NOT NULL,
    games BIGINT NOT NULL,
    black BIGINT NOT NULL,
    white BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    -- The number and the orientation of the oldest of those games.
    first_game BIGINT NOT NULL,
    way BIGINT NOT NULL,
    PRIMARY KEY (position, reply)
) WITH (fillfactor = 70);
