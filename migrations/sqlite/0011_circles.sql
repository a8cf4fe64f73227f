-- A circle is a class as the other features know it: its pupils and teachers, who may meet.
CREATE TABLE circles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- 0 while its pupils may not chat.
    chat INTEGER NOT NULL
) STRICT;

CREATE TABLE circle_members (
    circle INTEGER NOT NULL REFERENCES circles,
    player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (circle, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX circles_by_player ON circle_members (player, circle);

-- A teacher's place in a circle counts only while they have the role.
CREATE VIEW insiders AS
SELECT circle, player FROM circle_members JOIN players ON id = player
WHERE pupil = 1 OR role IN ('teacher', 'host');

-- Each two players who share a circle, once for each that they share. A member is their own too.
CREATE VIEW acquaintances AS
SELECT own.player AS one, theirs.player AS other
FROM insiders own JOIN insiders theirs ON theirs.circle = own.circle;

-- For the host's figures.
CREATE INDEX games_by_end ON games (ended_at) WHERE winner IS NOT NULL;
CREATE INDEX accepted_results ON results (arrived_at) WHERE status = 'accepted';
