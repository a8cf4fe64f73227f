-- Three more boards for each rule: rating/RULE/provisional, which also has the provisional ratings,
-- and rating/RULE/bots and rating/RULE/bots/provisional.
WITH boards (suffix, for_bots, most_deviation) AS
    (VALUES ('/provisional', 0, 1000), ('/bots', 1, 110), ('/bots/provisional', 1, 1000))
INSERT INTO standings (player, board, negated_score, reached)
SELECT player, 'rating/' || rule || suffix, -CAST(round(rating) AS INTEGER), reached
FROM ratings JOIN players ON id = player JOIN boards ON for_bots = bot
WHERE id > 0 AND banned_at IS NULL AND deviation <= most_deviation;

WITH tiers (tier) AS (VALUES (0), (1), (2), (3), (4))
INSERT INTO rank_counts (board, tier, bucket, players)
SELECT board, tier, (-negated_score) >> (4 * tier), count(*)
FROM standings, tiers
WHERE board LIKE 'rating/%/%'
GROUP BY 1, 2, 3;
