// Players are counted by score in tiers, each sixteen times as coarse as the one below. Those ahead
// of a score are then in at most fifteen buckets of each tier.
#include "sebaris/points/sql/boards.hpp"

#include <algorithm>
#include <limits>

namespace sebaris::server::points::sql {
namespace {

// Both are part of the stored format.
constexpr int tiers = 5;
constexpr int bits_per_tier = 4;

constexpr std::int64_t highest = std::numeric_limits<std::int64_t>::max();

constexpr const char* select_standing = R"(
    SELECT -negated_score, reached, player, name
    FROM standings JOIN players ON id = player WHERE board = $1)";

Standing standing_in(Row& row) {
    Standing standing;
    row.read(standing.place.score, standing.place.reached, standing.place.player, standing.name);
    return standing;
}

std::string key_of(const Board& board) {
    if (const auto* points = std::get_if<PointsBoard>(&board)) {
        return "points/" + points->period;
    }

    const auto& [rule, of_bots, with_provisional] = std::get<RatingBoard>(board);
    return "rating/" + std::string(name_of(rule)) + (of_bots ? "/bots" : "") +
           (with_provisional ? "/provisional" : "");
}

std::optional<Standing> find_standing(Connection& db, const std::string& board, PlayerId player) {
    return db.query({select_standing, "AND player = $2"}, board, player).one(standing_in);
}

std::int64_t bucket_of(std::int64_t score, int tier) {
    return score >> (bits_per_tier * tier);
}

void add_to_bucket(Connection& db, const std::string& board, int tier, std::int64_t score,
                   int players) {
    // Every win would wait for the same few rows, so several writers append, and one folds in.
    if (db.has_other_writers()) {
        db.execute(
            "INSERT INTO rank_changes (board, tier, bucket, players) VALUES ($1, $2, $3, $4)",
            board, tier, bucket_of(score, tier), players);
        return;
    }

    db.execute(R"(INSERT INTO rank_counts (board, tier, bucket, players) VALUES ($1, $2, $3, $4)
                  ON CONFLICT (board, tier, bucket)
                  DO UPDATE SET players = rank_counts.players + excluded.players)",
               board, tier, bucket_of(score, tier), players);
}

/// Counts one player at another score. None is off the board.
void recount(Connection& db, const std::string& board, std::optional<std::int64_t> from,
             std::optional<std::int64_t> to) {
    for (int tier = 0; tier < tiers; ++tier) {
        if (from && to && bucket_of(*from, tier) == bucket_of(*to, tier)) return;
        if (from) add_to_bucket(db, board, tier, *from, -1);
        if (to) add_to_bucket(db, board, tier, *to, 1);
    }
}

std::int64_t players_in(Connection& db, const std::string& board, int tier, std::int64_t first,
                        std::int64_t last) {
    constexpr const char* range = "WHERE board = $1 AND tier = $2 AND bucket BETWEEN $3 AND $4";
    constexpr Sql folded("SELECT coalesce(sum(players), 0) FROM rank_counts", range);
    constexpr Sql with_changes("SELECT coalesce(sum(players), 0) FROM rank_counts_now", range);
    return db.query(db.has_other_writers() ? with_changes : folded, board, tier, first, last)
        .number();
}

std::int64_t rank_at(Connection& db, const std::string& board, std::int64_t score) {
    constexpr std::int64_t last_sibling = (1 << bits_per_tier) - 1;

    std::int64_t rank = 1;
    for (int tier = 0; tier < tiers; ++tier) {
        const std::int64_t bucket = bucket_of(score, tier);
        const std::int64_t last = tier == tiers - 1 ? highest : bucket | last_sibling;
        rank += players_in(db, board, tier, bucket + 1, last);
    }
    return rank;
}

void fill_in_ranks(Connection& db, const std::string& board, std::vector<Standing>& page) {
    if (page.empty()) return;

    std::int64_t score = page.front().place.score;
    std::int64_t rank = rank_at(db, board, score);
    for (Standing& standing : page) {
        if (standing.place.score != score) rank += players_in(db, board, 0, score, score);
        score = standing.place.score;
        standing.rank = rank;
    }
}

void remove_standing(Connection& db, const std::string& board, PlayerId player) {
    const auto standing = find_standing(db, board, player);
    if (!standing) return;

    db.execute("DELETE FROM standings WHERE board = $1 AND player = $2", board, player);
    recount(db, board, standing->place.score, std::nullopt);
}

std::vector<Standing> standings_after(Connection& db, const std::string& board,
                                      const BoardPlace& place, int limit) {
    constexpr Sql sql(select_standing, R"(AND (negated_score, reached, player) > ($2, $3, $4)
                                          ORDER BY negated_score, reached, player LIMIT $5)");

    // The place comes from a client's cursor, and the lowest number has no negation.
    const std::int64_t score = std::max(place.score, -highest);
    return db.query(sql, board, -score, place.reached, place.player, limit).all(standing_in);
}

/// The nearest first.
std::vector<Standing> standings_before(Connection& db, const std::string& board,
                                       const BoardPlace& place, int limit) {
    constexpr Sql sql(select_standing, R"(AND (negated_score, reached, player) < ($2, $3, $4)
        ORDER BY negated_score DESC, reached DESC, player DESC LIMIT $5)");
    return db.query(sql, board, -place.score, place.reached, place.player, limit).all(standing_in);
}

/// A full page even near either end of the board, and then some of those who follow it.
std::vector<Standing> standings_around(Connection& db, const std::string& board, PlayerId player,
                                       int limit) {
    const auto own = find_standing(db, board, player);
    if (!own) return {};

    const auto after = standings_after(db, board, own->place, limit);
    const int wanted_before = std::max(limit / 2, limit - 1 - static_cast<int>(after.size()));

    auto page = standings_before(db, board, own->place, wanted_before);
    std::ranges::reverse(page);
    page.push_back(*own);
    page.insert(page.end(), after.begin(), after.end());
    return page;
}

}  // namespace

void take_place(Connection& db, const Board& board, const BoardPlace& place) {
    constexpr Sql may_be_listed = R"(SELECT 1 FROM players WHERE id = $1 AND pupil = 0
                                     AND password_hash <> '' AND bot = $2 AND banned_at IS NULL)";
    const auto* ratings = std::get_if<RatingBoard>(&board);
    const bool of_bots = ratings != nullptr && ratings->of_bots;
    if (is_house_bot(place.player) || !db.query(may_be_listed, place.player, of_bots).exists())
        return;

    const std::string key = key_of(board);
    const auto before = find_standing(db, key, place.player);
    db.execute(R"(INSERT INTO standings (player, board, negated_score, reached)
                  VALUES ($1, $2, $3, $4) ON CONFLICT (player, board)
                  DO UPDATE SET negated_score = excluded.negated_score, reached = excluded.reached)",
               place.player, key, -place.score, place.reached);
    recount(db, key, before ? std::optional(before->place.score) : std::nullopt, place.score);
}

void leave_board(Connection& db, const Board& board, PlayerId player) {
    remove_standing(db, key_of(board), player);
}

void leave_boards(Connection& db, PlayerId player) {
    for (const std::string& board :
         db.query("SELECT board FROM standings WHERE player = $1", player).all<std::string>()) {
        remove_standing(db, board, player);
    }
}

std::optional<std::int64_t> read_rank(Connection& db, const Board& board, PlayerId player) {
    const std::string key = key_of(board);
    const auto standing = find_standing(db, key, player);
    if (!standing) return std::nullopt;
    return rank_at(db, key, standing->place.score);
}

Standings read_standings(Connection& db, const BoardQuery& query) {
    if (query.limit <= 0) return {};
    const std::string board = key_of(query.board);

    Standings found;
    if (const auto* player = std::get_if<PlayerId>(&query.from)) {
        found.page = standings_around(db, board, *player, query.limit);
    } else {
        const auto* place = std::get_if<BoardPlace>(&query.from);
        const BoardPlace start = place ? *place : BoardPlace{.score = highest};
        found.page = standings_after(db, board, start, query.limit + 1);
    }

    found.more_follow = std::ssize(found.page) > query.limit;
    if (found.more_follow) found.page.resize(query.limit);
    fill_in_ranks(db, board, found.page);
    return found;
}

bool has_rank_changes(Connection& db) {
    return db.query("SELECT 1 FROM rank_changes LIMIT 1").exists();
}

void fold_rank_changes(Connection& db) {
    constexpr Lock ranks_lock{4};

    db.hold(ranks_lock, 0);
    db.execute(R"(WITH changes AS (DELETE FROM rank_changes RETURNING *)
                  INSERT INTO rank_counts
                      SELECT board, tier, bucket, sum(players) FROM changes GROUP BY 1, 2, 3
                  ON CONFLICT (board, tier, bucket)
                  DO UPDATE SET players = rank_counts.players + excluded.players)");
}

}  // namespace sebaris::server::points::sql
