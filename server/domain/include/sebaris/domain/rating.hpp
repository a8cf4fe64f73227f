// Glicko-2, after Mark Glickman's "Example of the Glicko-2 system".
#pragma once

#include <optional>
#include <span>

#include "sebaris/domain/ids.hpp"

namespace sebaris::domain {

struct Glicko {
    double rating = 1500;
    double deviation = 350;
    double volatility = 0.06;

    friend bool operator==(const Glicko&, const Glicko&) = default;
};

struct Encounter {
    Glicko opponent;
    /// 1 for a win, 0.5 for a draw, 0 for a loss.
    double score = 0;
};

/// One rating period, which holds at least one encounter.
Glicko after_period(Glicko player, std::span<const Encounter> encounters);

/// A player's rating under one rule.
struct Rating {
    Glicko glicko;
    int games = 0;
    WallTime last_game;

    int rounded() const;
    bool is_provisional() const;

    friend bool operator==(const Rating&, const Rating&) = default;
};

/// Both players' ratings after one game, which is a rating period of its own. No winner is a draw.
BySeat<Rating> after_game(const BySeat<Rating>& before, std::optional<Seat> winner, WallTime now);

/// Nobody can win on the board with fewer stones on it.
constexpr int stones_of_full_game = 9;

/// The same after a game of fewer stones, which shows nothing of skill. It makes neither rating
/// surer, and adds nothing to the higher one. A loss costs what it always does.
BySeat<Rating> after_short_game(const BySeat<Rating>& before, std::optional<Seat> winner,
                                WallTime now);

}  // namespace sebaris::domain
