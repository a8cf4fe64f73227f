// A tournament as each of its players saw it.
#pragma once

#include <optional>
#include <vector>

#include "sebaris/pairing/history.hpp"

namespace sebaris::pairing {

inline constexpr double win_points = 1;
inline constexpr double draw_points = 0.5;

/// A game from the side of one of its players.
struct Encounter {
    Player opponent = 0;
    bool is_first = false;
    bool is_unplayed = false;
    /// 1, 0.5 or 0 in any format; empty while the game goes on.
    std::optional<double> points;
};

Encounter encounter_of(const Game& game, Player player);

struct Scorecard {
    /// In the order in which they began.
    std::vector<Encounter> encounters;
    int byes = 0;
    /// Of games and byes, as a Swiss or a round robin counts them.
    double score = 0;
};

/// One for each entrant.
std::vector<Scorecard> scorecards(const History& history);

/// Every entrant, the best seed first.
std::vector<Player> by_seed(const History& history);

inline int games_a_round(const History& history) {
    return history.format == Format::swiss && history.is_double ? 2 : 1;
}

}  // namespace sebaris::pairing
