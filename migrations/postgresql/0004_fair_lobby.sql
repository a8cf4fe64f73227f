-- Whether the game has a clock. Those from before this column count as having none.
ALTER TABLE games ADD COLUMN timed BIGINT NOT NULL DEFAULT 0;
-- While it waited for an opponent, its maker began another timed game.
ALTER TABLE games ADD COLUMN superseded BIGINT NOT NULL DEFAULT 0;
CREATE INDEX superseded_challenges ON games (superseded)
    WHERE superseded = 1 AND status = 'waiting' AND invited IS NOT NULL;

-- Hashes of network addresses. A seat has one only while its challenge waits, or while its game
-- from the lobby is in play.
ALTER TABLE seeks ADD COLUMN address TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN address TEXT COLLATE "C";
CREATE INDEX seats_by_address ON seats (address) WHERE address IS NOT NULL;

CREATE INDEX false_claims ON results (arrived_at) WHERE reason = 'replay_mismatch';
