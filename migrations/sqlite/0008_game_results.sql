-- What lists are filtered by, which until now only a game's log said. A game from before these
-- columns has a null `rated` until a server has read its log and filled them in.
ALTER TABLE games ADD COLUMN rated INTEGER;
-- The seat that won, or 2 for a draw. Null while the game goes on, and if it was aborted.
ALTER TABLE games ADD COLUMN winner INTEGER;
ALTER TABLE games ADD COLUMN ended_at INTEGER;
CREATE INDEX unsummarised_games ON games (number) WHERE rated IS NULL;

-- Another game may move a rating while this one goes on, so this need not be rating + rating_change.
ALTER TABLE seats ADD COLUMN rating_after INTEGER;
