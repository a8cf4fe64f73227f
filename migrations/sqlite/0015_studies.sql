-- Studies that players keep on the server, and the exercises of classes.

CREATE TABLE studies (
    -- From the serial numbers.
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    owner INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    -- 'owner', 'link' or 'club'. Only the last has a club.
    visibility TEXT NOT NULL,
    club INTEGER REFERENCES clubs,
    -- Counts the saves, from 1.
    version INTEGER NOT NULL,
    -- The owner's parts under this key are the study's SGF text.
    upload TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    nodes INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    UNIQUE (owner, upload)
) STRICT;
CREATE INDEX studies_by_club ON studies (club, number) WHERE club IS NOT NULL;

-- A study's latest saves. A restored backup counts versions again, so only a save's key tells a
-- device whether the study still builds on its copy.
CREATE TABLE study_saves (
    study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    version INTEGER NOT NULL,
    save TEXT NOT NULL,
    PRIMARY KEY (study, version)
) STRICT, WITHOUT ROWID;

-- A text comes in parts, so that no write is long. A part never changes.
CREATE TABLE study_parts (
    -- From the serial numbers.
    number INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL REFERENCES players,
    upload TEXT NOT NULL,
    -- From 1.
    part INTEGER NOT NULL,
    added_at INTEGER NOT NULL,
    body BLOB NOT NULL,
    UNIQUE (owner, upload, part)
) STRICT;

CREATE TABLE exercises (
    -- From the serial numbers.
    number INTEGER PRIMARY KEY,
    club INTEGER NOT NULL REFERENCES clubs,
    -- The API's `NewExercise`, in JSON.
    task TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX exercises_by_club ON exercises (club, number);

CREATE TABLE exercise_results (
    exercise INTEGER NOT NULL REFERENCES exercises ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES players,
    -- Before it was solved.
    mistakes INTEGER NOT NULL,
    -- The moves of the latest mistake, so that a repeated request counts once.
    last_mistake TEXT NOT NULL,
    solved_at INTEGER,
    PRIMARY KEY (exercise, pupil)
) STRICT, WITHOUT ROWID;
CREATE INDEX exercise_results_by_pupil ON exercise_results (pupil);
