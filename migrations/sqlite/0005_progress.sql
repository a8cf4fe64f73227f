-- What each account has done on its devices. The server reads nothing into an entry.
CREATE TABLE progress (
    player INTEGER NOT NULL REFERENCES players,
    -- The order of arrival among the player's entries, from 1.
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    -- The length of this entry and of all the player's before it.
    bytes_so_far INTEGER NOT NULL,
    added_at INTEGER NOT NULL,
    PRIMARY KEY (player, number),
    UNIQUE (player, entry)
) STRICT, WITHOUT ROWID;
