-- A game's chat is stored. From this version on, the log of a game may also hold its regulations,
-- withdrawn offers and who is awaited, which older programs cannot read.

CREATE TABLE chat (
    -- From the serial numbers.
    number BIGINT PRIMARY KEY,
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    speaker BIGINT NOT NULL REFERENCES players,
    -- 0 for a spectator's line.
    by_player BIGINT NOT NULL,
    words TEXT NOT NULL,
    said_at BIGINT NOT NULL
);
CREATE INDEX chat_by_game ON chat (game, by_player, number);
CREATE INDEX chat_by_speaker ON chat (speaker, number);
CREATE INDEX chat_by_age ON chat (said_at);
