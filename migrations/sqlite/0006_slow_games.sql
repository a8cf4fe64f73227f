-- From this version on, the log of a game may give days for each move, which older programs cannot
-- read. Such a game is slow, and is not timed.
ALTER TABLE games ADD COLUMN slow INTEGER NOT NULL DEFAULT 0;
-- For each move; 0 unless the seek is for a slow game.
ALTER TABLE seeks ADD COLUMN days INTEGER NOT NULL DEFAULT 0;
