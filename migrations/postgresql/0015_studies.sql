-- Studies that players keep on the server, and the exercises of classes.

CREATE TABLE studies (
    -- From the serial numbers.
    number BIGINT PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    owner BIGINT NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    -- 'owner', 'link' or 'club'. Only the last has a club.
    visibility TEXT NOT NULL,
    club BIGINT REFERENCES clubs,
    -- Counts the saves, from 1.
    version BIGINT NOT NULL,
    -- The owner's parts under this key are the study's SGF text.
    upload TEXT NOT NULL,
    bytes BIGINT NOT NULL,
    nodes BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    UNIQUE (owner, upload)
);
CREATE INDEX studies_by_club ON studies (club, number) WHERE club IS NOT NULL;

-- A study's latest saves. A restored backup counts versions again, so only a save's key tells a
-- device whether the study still builds on its copy.
CREATE TABLE study_saves (
    study BIGINT NOT NULL REFERENCES studies ON DELETE CASCADE,
    version BIGINT NOT NULL,
    save TEXT NOT NULL,
    PRIMARY KEY (study, version)
);

-- A text comes in parts, so that no write is long. A part never changes.
CREATE TABLE study_parts (
    -- From the serial numbers.
    number BIGINT PRIMARY KEY,
    owner BIGINT NOT NULL REFERENCES players,
    upload TEXT NOT NULL,
    -- From 1.
    part BIGINT NOT NULL,
    added_at BIGINT NOT NULL,
    body BYTEA NOT NULL,
    UNIQUE (owner, upload, part)
);

CREATE TABLE exercises (
    -- From the serial numbers.
    number BIGINT PRIMARY KEY,
    club BIGINT NOT NULL REFERENCES clubs,
    -- The API's `NewExercise`, in JSON.
    task TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX exercises_by_club ON exercises (club, number);

CREATE TABLE exercise_results (
    exercise BIGINT NOT NULL REFERENCES exercises ON DELETE CASCADE,
    pupil BIGINT NOT NULL REFERENCES players,
    -- Before it was solved.
    mistakes BIGINT NOT NULL,
    -- The moves of the latest mistake, so that a repeated request counts once.
    last_mistake TEXT NOT NULL,
    solved_at BIGINT,
    PRIMARY KEY (exercise, pupil)
);
CREATE INDEX exercise_results_by_pupil ON exercise_results (pupil);
