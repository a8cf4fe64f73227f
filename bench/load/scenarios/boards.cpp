// How the time to read a leaderboard grows with the number of players.
#include <array>
#include <cmath>
#include <functional>

#include <fmt/format.h>

#include "sebaris/domain/points.hpp"

#include "answers.hpp"
#include "commands.hpp"
#include "database.hpp"
#include "figures.hpp"
#include "server.hpp"

namespace sebaris::load {
namespace {

/// Boards are numbered: first the periods of points, then the rules of ratings.
constexpr int periods = domain::all_periods.size();
constexpr int page_size = 20;
constexpr int warm_up_requests = 20;

int board_count() {
    return periods + static_cast<int>(names_of(Rule{}).size());
}

bool is_points(std::int64_t board) {
    return board < periods;
}

std::string_view term_of(int board) {
    return is_points(board) ? name_of(domain::all_periods[board])
                            : names_of(Rule{})[board - periods];
}

std::string_view kind_of(int board) {
    return is_points(board) ? "points" : "rating";
}

/// The same number in (0, 1) for the same arguments, and an unrelated one for any others.
double chance(std::int64_t player, std::int64_t draw) {
    auto bits = static_cast<std::uint64_t>((player << 8) + draw + 1);
    for (int round = 0; round < 3; ++round) {
        bits = (bits ^ (bits >> 29U)) * 0x9E37'79B9'7F4A'7C15U;
    }
    return (static_cast<double>(bits >> 40U) + 0.5) / (1U << 24U);
}

/// Points have a long tail above a crowd of equals, and ratings a bell around 1500.
std::int64_t score_of(std::int64_t player, std::int64_t board) {
    if (!is_points(board)) {
        const auto part = [&](int draw) { return chance(player, (3 * board) + draw); };
        return std::lround(750 + (500 * (part(0) + part(1) + part(2))));
    }

    constexpr std::array<double, periods> least_wins{16, 4, 1};
    const double wins = least_wins[board] / std::sqrt(chance(player, 0));
    return points_for(Level::easy) * static_cast<std::int64_t>(wins);
}

/// docs/storage.md describes these tables.
void fill(const std::string& file, int players) {
    const auto now = std::chrono::floor<domain::Millis>(std::chrono::system_clock::now());
    const auto now_ms = now.time_since_epoch().count();

    Filling db(file);
    db.define("score", score_of);
    db.run("CREATE TEMP TABLE boards (term TEXT PRIMARY KEY, kind, number) WITHOUT ROWID");
    for (int board = 0; board < board_count(); ++board) {
        const std::string term = is_points(board)
                                     ? domain::period_at(domain::all_periods[board], now)
                                     : std::string(term_of(board));
        db.run(
            fmt::format("INSERT INTO boards VALUES ('{}', '{}', {})", term, kind_of(board), board));
    }

    db.run(with_numbers(1, players) + fmt::format(R"(
        INSERT INTO players (id, name, password_hash, bot, created_at, last_seen_at)
        SELECT n, 'p' || n, 'none', 0, {0}, {0} FROM numbers;

        INSERT INTO tallies
            (player, period, points, easy, normal, expert, best_level, best_stones, reached)
        SELECT id, term, score(id, number), score(id, number) / 10, 0, 0, 'easy', 5 + id % 20, id
        FROM players CROSS JOIN boards WHERE id > 0 AND kind = 'points';

        INSERT INTO ratings
            (player, rule, rating, deviation, volatility, games, last_game_at, reached)
        SELECT id, term, score(id, number), 60, 0.06, 50, {0}, id
        FROM players CROSS JOIN boards WHERE id > 0 AND kind = 'rating';

        INSERT INTO standings (player, board, negated_score, reached)
        SELECT id, kind || '/' || term, -score(id, number), id
        FROM players CROSS JOIN boards WHERE id > 0;

        UPDATE serial SET latest = {1})",
                                                  now_ms, players));
    db.build_indexes();

    db.run(R"(INSERT INTO rank_counts (board, tier, bucket, players)
              SELECT board, 0, -negated_score, count(*) FROM standings
              GROUP BY board, negated_score)");
    db.run(with_numbers(1, 4) + R"(
        INSERT INTO rank_counts (board, tier, bucket, players)
        SELECT board, n, bucket >> (4 * n), sum(players) FROM rank_counts, numbers
        WHERE tier = 0 GROUP BY 1, 2, 3)");
    db.finish();
}

std::string filled(const Setup& setup, const std::string& file, int players) {
    {
        const Server creator(setup.server, file);
    }
    fill(file, players);
    return file;
}

enum class Question : std::uint8_t { top, own_rank, around, profile };
constexpr std::array question_names{"top", "own_rank", "around", "profile"};

/// A server whose boards are full, and the right answers, counted without it.
class Population {
public:
    Population(const Setup& setup, const std::string& file, int players)
        : players_(players), server_(setup.server, filled(setup, file, players)) {
        for (int board = 0; board < board_count(); ++board) {
            auto& scores = scores_.emplace_back(players);
            for (int player = 1; player <= players; ++player) {
                scores[player - 1] = score_of(player, board);
            }
            std::ranges::sort(scores, std::greater{});
        }
    }

    /// Asks about another player each time, checks the answer, and returns the time that it took.
    Duration ask(Question question, int board) {
        if (!http_) http_.emplace(server_.port());
        const auto player = 1 + static_cast<std::int64_t>(chance(++asked_, 255) * players_);
        const std::string path = path_of(question, board, player);

        const Instant start = Clock::now();
        const Reply reply = http_->get(path);
        const Duration time = Clock::now() - start;

        if (question == Question::profile) {
            const auto profile = body_of<protocol::Profile>(reply);
            expect(player_of(profile) == player && is_right(profile, profile.points, board), reply);
        } else {
            check_page(reply, question, board, player);
        }
        return time;
    }

private:
    static std::string path_of(Question question, int board, std::int64_t player) {
        if (question == Question::profile) return fmt::format("/api/v1/players/p{}", player);

        std::string path =
            fmt::format("/api/v1/leaderboard?board={}&{}={}&limit={}", kind_of(board),
                        is_points(board) ? "period" : "rule", term_of(board),
                        question == Question::own_rank ? 1 : page_size);
        if (question != Question::top) path += fmt::format("&around=p{}", player);
        return path;
    }

    static std::int64_t player_of(const protocol::Standing& standing) {
        return std::stoll(standing.name.substr(1));
    }

    bool is_right(const protocol::Standing& standing, std::int64_t score, int board) const {
        const auto& scores = scores_[board];
        const auto ahead = std::ranges::lower_bound(scores, score, std::greater{}) - scores.begin();
        return score == score_of(player_of(standing), board) && standing.rank == ahead + 1;
    }

    void check_page(const Reply& reply, Question question, int board, std::int64_t player) const {
        const auto entries = body_of<protocol::Leaderboard>(reply).entries;
        const int size = question == Question::own_rank ? 1 : std::min(page_size, players_);
        expect(std::ssize(entries) == size, reply);

        bool has_player = false;
        std::int64_t last_rank = 1;
        for (const auto& entry : entries) {
            const std::int64_t score = is_points(board) ? entry.points : entry.rating.value_or(0);
            expect(is_right(entry, score, board) && *entry.rank >= last_rank, reply);
            last_rank = *entry.rank;
            has_player = has_player || player_of(entry) == player;
        }
        expect(question == Question::top ? entries.front().rank == 1 : has_player, reply);
    }

    int players_;
    Server server_;
    /// Opened late, since the server would close it while another database is filled.
    std::optional<Http> http_;
    /// For each board, the highest first.
    std::vector<std::vector<std::int64_t>> scores_;
    std::int64_t asked_ = 0;
};

}  // namespace

void boards(const Setup& setup, const BoardsOptions& options) {
    const Scratch scratch(setup.folder);
    Population small(setup, scratch.file("small.db"), options.players.small);
    Population large(setup, scratch.file("large.db"), options.players.large);
    fmt::print("small_players={} large_players={}\n", options.players.small, options.players.large);

    double worst = 0;
    const auto measure = [&](Question question, int board) {
        std::vector<Duration> small_times;
        std::vector<Duration> large_times;
        for (int request = -warm_up_requests; request < options.requests; ++request) {
            // Each goes first in turn, since the first warms the processor's caches for the second.
            const bool is_small_first = request % 2 == 0;
            if (is_small_first) small_times.push_back(small.ask(question, board));
            large_times.push_back(large.ask(question, board));
            if (!is_small_first) small_times.push_back(small.ask(question, board));

            if (request < 0) {
                small_times.clear();
                large_times.clear();
            }
        }

        const double small_us = in_us(percentile(small_times, 50));
        const double large_us = in_us(percentile(large_times, 50));
        fmt::print("{}/{:<9} {:<8} small_us={:.0f} large_us={:.0f} ratio={:.2f}\n", kind_of(board),
                   term_of(board), question_names[static_cast<std::size_t>(question)], small_us,
                   large_us, large_us / small_us);
        worst = std::max(worst, large_us / small_us);
    };

    measure(Question::profile, 0);
    for (int board = 0; board < board_count(); ++board) {
        for (const Question question : {Question::top, Question::own_rank, Question::around}) {
            measure(question, board);
        }
    }
    fmt::print("worst_ratio={:.2f}\n", worst);
}

}  // namespace sebaris::load
