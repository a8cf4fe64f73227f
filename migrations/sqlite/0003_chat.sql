-- A game's chat is stored. From this version on, the log of a game may also hold its regulations,
-- withdrawn offers and who is awaited, which older programs cannot read.

CREATE TABLE chat (
    -- From the serial numbers.
    number INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    speaker INTEGER NOT NULL REFERENCES players,
    -- 0 for a spectator's line.
    by_player INTEGER NOT NULL,
    words TEXT NOT NULL,
    said_at INTEGER NOT NULL
) STRICT;
CREATE INDEX chat_by_game ON chat (game, by_player, number);
CREATE INDEX chat_by_speaker ON chat (speaker, number);
CREATE INDEX chat_by_age ON chat (said_at);
