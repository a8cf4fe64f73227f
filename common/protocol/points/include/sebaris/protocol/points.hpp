// The messages about points: wins over the computer, standings and leaderboards.
#pragma once

#include "sebaris/protocol/json.hpp"

namespace sebaris::protocol {

/// A win over the computer on the player's own device.
struct Win {
    int edition = 0;
    Level level = Level::easy;
    Color color = Color::black;
    std::uint32_t seed = 0;
    /// As sent, so that the server can call a point off the board an illegal game.
    std::vector<std::string> moves;
};
SEBARIS_FIELDS(Win, (), (edition, level, color, seed, moves))

/// What became of a win over the computer.
struct Award {
    std::string id;
    std::string status;
    int points = 0;
    std::optional<std::string> reason;
};
SEBARIS_FIELDS(Award, (), (id, status, points, reason))

struct ExportedResult : Award, Win {
    std::string created_at;
};
SEBARIS_FIELDS(ExportedResult, (Award, Win), (created_at))

struct Wins {
    int easy = 0;
    int normal = 0;
    int expert = 0;
};
SEBARIS_FIELDS(Wins, (), (easy, normal, expert))

struct Best {
    Level level = Level::easy;
    int stones = 0;
};
SEBARIS_FIELDS(Best, (), (level, stones))

struct Standing {
    std::string name;
    std::optional<std::int64_t> rank;
    std::int64_t points = 0;
    Wins wins;
    std::optional<Best> best;
};
SEBARIS_FIELDS(Standing, (), (rank, name, points, wins, best))

struct LeaderboardEntry : Standing {
    std::optional<int> rating;
    std::optional<bool> provisional;
};
SEBARIS_FIELDS(LeaderboardEntry, (Standing), (rating, provisional))

struct Leaderboard {
    std::vector<LeaderboardEntry> entries;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(Leaderboard, (), (entries, next))

struct PastRating {
    std::string at;
    int rating = 0;
};
SEBARIS_FIELDS(PastRating, (), (at, rating))

struct RatingHistory {
    std::vector<PastRating> ratings;
};
SEBARIS_FIELDS(RatingHistory, (), (ratings))

}  // namespace sebaris::protocol
