-- What each account has done on its devices. The server reads nothing into an entry.
CREATE TABLE progress (
    player BIGINT NOT NULL REFERENCES players,
    -- The order of arrival among the player's entries, from 1.
    number BIGINT NOT NULL,
    entry TEXT COLLATE "C" NOT NULL,
    -- The length of this entry and of all the player's before it.
    bytes_so_far BIGINT NOT NULL,
    added_at BIGINT NOT NULL,
    PRIMARY KEY (player, number),
    UNIQUE (player, entry)
);
