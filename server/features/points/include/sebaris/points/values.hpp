// Wins over the computer, what they add up to, and places on the leaderboards.
#pragma once

#include <variant>

#include "sebaris/core/units.hpp"
#include "sebaris/domain/points.hpp"
#include "sebaris/domain/rating.hpp"

namespace sebaris::server::points {

using domain::Verdict;

struct ClaimedWin {
    domain::ResultId id;
    PlayerId player{};
    domain::Win win;
    /// Decides the month and the week in which it counts.
    WallTime arrived_at;
};

struct JudgedWin {
    ClaimedWin claim;
    Verdict verdict;
    /// Its place in the order of arrival, from 1.
    std::int64_t number = 0;
};

struct BestWin {
    Level level = Level::easy;
    int stones = 0;

    friend bool operator==(const BestWin&, const BestWin&) = default;
};

/// A player's accepted wins in one period.
struct Tally {
    std::int64_t points = 0;
    int easy = 0;
    int normal = 0;
    int expert = 0;
    /// The highest level beaten, in the fewest of the winner's stones.
    std::optional<BestWin> best;

    friend bool operator==(const Tally&, const Tally&) = default;
};

struct RuleRating {
    Rule rule = Rule::freestyle;
    domain::Rating rating;
};

/// A rating as one game left it.
struct PastRating {
    WallTime at;
    int rating = 0;
};

struct Achievements {
    /// Of all time. Guests and bots have one too.
    Tally tally;
    /// On the all-time points board, if the player is on it.
    std::optional<std::int64_t> rank;
    /// For each rule with a rated game, in the order of `Rule`.
    std::vector<RuleRating> ratings;
};

struct PointsBoard {
    /// From `domain::period_at`.
    std::string period;
};

struct RatingBoard {
    Rule rule = Rule::freestyle;
    /// Bots are ranked only among themselves.
    bool of_bots = false;
    bool with_provisional = false;
};

/// A place in a board's order: the higher score first, and then whoever reached it first.
struct BoardPlace {
    std::int64_t score = 0;
    std::int64_t reached = 0;
    PlayerId player{};
};

struct BoardQuery {
    std::variant<PointsBoard, RatingBoard> board;
    int limit = 0;
    /// From the top, from just after a place, or with a player in the middle of the page.
    std::variant<std::monostate, BoardPlace, PlayerId> from;
};

struct BoardEntry {
    /// One more than the number of players with a higher score.
    std::int64_t rank = 0;
    std::string name;
    /// Points, or the rounded rating.
    std::int64_t score = 0;
    /// Of the board's period; on a rating board, of all time.
    Tally tally;
    bool provisional = false;
};

struct BoardPage {
    std::vector<BoardEntry> entries;
    /// The last entry's place, if more follow.
    std::optional<BoardPlace> next;
};

}  // namespace sebaris::server::points
