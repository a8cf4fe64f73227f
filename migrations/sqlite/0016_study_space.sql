-- The room that studies take, and how it is freed.

-- Texts that nobody needs any more. Their parts are deleted afterwards, one in each write.
CREATE TABLE dropped_uploads (
    owner INTEGER NOT NULL REFERENCES players,
    upload TEXT NOT NULL,
    PRIMARY KEY (owner, upload)
) STRICT, WITHOUT ROWID;

-- The bytes of all of `study_parts`, in one row, which the first part makes.
CREATE TABLE study_space (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    bytes INTEGER NOT NULL
) STRICT;
INSERT INTO study_space (id, bytes)
SELECT 1, bytes FROM (SELECT sum(length(body)) AS bytes FROM study_parts) AS counted
WHERE bytes IS NOT NULL;
