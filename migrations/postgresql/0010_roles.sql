-- Roles, mutes, the host's settings, and the ways back into an account.

ALTER TABLE players ADD COLUMN role TEXT NOT NULL DEFAULT 'player';
-- A teacher made the account, and manages it.
ALTER TABLE players ADD COLUMN pupil BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN muted_until BIGINT;
CREATE INDEX hosts ON players (id) WHERE role = 'host';

-- The role that a personal token carries while its owner has it.
ALTER TABLE tokens ADD COLUMN role TEXT NOT NULL DEFAULT 'player';
ALTER TABLE tokens ADD COLUMN by_card BIGINT NOT NULL DEFAULT 0;

ALTER TABLE policy ADD COLUMN guests BIGINT NOT NULL DEFAULT 1;
ALTER TABLE policy ADD COLUMN house_bots BIGINT NOT NULL DEFAULT 1;
ALTER TABLE policy ADD COLUMN members_only BIGINT NOT NULL DEFAULT 0;
ALTER TABLE policy ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE policy ADD COLUMN announcement TEXT NOT NULL DEFAULT '';

-- The actor's name at the time. Null for the shell.
ALTER TABLE actions ADD COLUMN actor TEXT;
ALTER TABLE actions ADD COLUMN verb TEXT NOT NULL DEFAULT '';
ALTER TABLE actions ADD COLUMN subject TEXT NOT NULL DEFAULT '';
ALTER TABLE actions ADD COLUMN detail TEXT NOT NULL DEFAULT '';

-- The first host's links, reset links, recovery codes and login cards.
CREATE TABLE tickets (
    hash TEXT COLLATE "C" PRIMARY KEY,
    kind TEXT NOT NULL,
    -- Null for the first host's.
    player BIGINT REFERENCES players,
    -- Who made a reset link.
    issuer BIGINT REFERENCES players,
    expires_at BIGINT
);
CREATE INDEX tickets_by_player ON tickets (player);
CREATE INDEX tickets_by_issuer ON tickets (issuer) WHERE issuer IS NOT NULL;

CREATE TABLE notices (
    -- From the serial numbers.
    number BIGINT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players,
    kind TEXT NOT NULL,
    detail TEXT NOT NULL,
    until_at BIGINT,
    created_at BIGINT NOT NULL
);
CREATE INDEX notices_by_player ON notices (player, number);

CREATE TABLE reserved_names (
    -- The form in which names that look alike are equal.
    looks TEXT COLLATE "C" PRIMARY KEY,
    name TEXT COLLATE "C" NOT NULL
);

CREATE TABLE reports (
    -- From the serial numbers.
    number BIGINT PRIMARY KEY,
    -- Each is null once that account is deleted.
    reporter BIGINT REFERENCES players,
    accused BIGINT REFERENCES players,
    -- As they were when the report was made, for use once the account is deleted.
    accused_name TEXT NOT NULL,
    accused_role TEXT NOT NULL,
    -- A game's id.
    game TEXT,
    words TEXT NOT NULL,
    status TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- The moderator's name at the time.
    closed_by TEXT,
    note TEXT NOT NULL
);
CREATE INDEX reports_by_status ON reports (status, number);
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_accused ON reports (accused);

-- A copy of the game's chat, which later lines cannot push out.
CREATE TABLE reported_chat (
    report BIGINT NOT NULL REFERENCES reports ON DELETE CASCADE,
    number BIGINT NOT NULL,
    -- Null for the accused, once that account is deleted.
    speaker BIGINT REFERENCES players,
    by_player BIGINT NOT NULL,
    words TEXT NOT NULL,
    said_at BIGINT NOT NULL,
    PRIMARY KEY (report, number)
);
CREATE INDEX reported_chat_by_speaker ON reported_chat (speaker);
