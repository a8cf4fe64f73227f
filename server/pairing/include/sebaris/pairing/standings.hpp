// Scores, tie-breaks and ranks.
#pragma once

#include <cstddef>
#include <vector>

#include "sebaris/pairing/history.hpp"

namespace sebaris::pairing {

/// All figures are multiples of a quarter, which a double holds exactly.
struct Standing {
    Player player = 0;
    /// From 1. Players whom no tie-break parts share a rank, as in 1, 2, 2, 4.
    std::size_t rank = 0;
    /// A win or a bye is 1 and a draw 0.5. In an arena they are 2 and 1, doubled on a streak.
    double score = 0;

    /// The tie-breaks, in their order. In an arena they are 0, and `wins` breaks ties.
    double buchholz = 0;
    double sonneborn_berger = 0;
    double direct = 0;

    /// Games with an outcome, forfeits among them.
    int games = 0;
    int wins = 0;
    /// In an arena: the last two games were wins, so the next counts double.
    bool is_on_streak = false;

    friend bool operator==(const Standing&, const Standing&) = default;
};

/// Every entrant, best first, and by seed within a rank. Games that go on count for nothing.
std::vector<Standing> standings(const History& history);

}  // namespace sebaris::pairing
