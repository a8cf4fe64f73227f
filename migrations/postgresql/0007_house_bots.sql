-- The house bots. Each one's id is its rung of the ladder less 100, and no password has the hash
-- '*'. From this version on, the log of a game may hold a bot's seed, which older programs cannot
-- read.
WITH bots (id, name) AS (VALUES
    (-98, 'Bot~Tupai'), (-96, 'Bot~Memerang'), (-94, 'Bot~Enggang'),
    (-92, 'Bot~Beruang'), (-90, 'Bot~Buaya'), (-88, 'Bot~Harimau')),
present (ms) AS (SELECT CAST(extract(epoch FROM now()) AS BIGINT) * 1000)
INSERT INTO players (id, name, password_hash, bot, created_at, last_seen_at)
SELECT id, name, '*', 1, ms, ms FROM bots, present;
