-- Clubs, and classes with their pupils.

CREATE TABLE clubs (
    -- From the serial numbers.
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    -- A club has a code to join by, and a class has a circle instead.
    code TEXT UNIQUE,
    circle INTEGER REFERENCES circles,
    created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE club_members (
    club INTEGER NOT NULL REFERENCES clubs,
    player INTEGER NOT NULL REFERENCES players,
    -- In a class, 1 for a teacher and 0 for a pupil.
    owner INTEGER NOT NULL,
    joined_at INTEGER NOT NULL,
    PRIMARY KEY (club, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX clubs_by_member ON club_members (player, club);

-- Leaves out a class's teacher while they lack the role. They have the class back with it.
CREATE VIEW active_members AS
SELECT club, player, players.name AS login, owner, joined_at
FROM club_members JOIN clubs ON clubs.number = club JOIN players ON players.id = player
WHERE clubs.circle IS NULL OR owner = 0 OR players.role IN ('teacher', 'host');

CREATE TABLE real_names (
    pupil INTEGER PRIMARY KEY REFERENCES players,
    real_name TEXT NOT NULL,
    -- As the roster had it, so that the same file finds the pupil after a correction.
    listed_as TEXT NOT NULL
) STRICT;
