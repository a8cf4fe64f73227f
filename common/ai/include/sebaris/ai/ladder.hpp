// The ladder: twelve opponents in even steps, from one that a child can beat to one past Expert.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "sebaris/ai/computer.hpp"

namespace sebaris::ai {

/// Rungs are numbered from 1, the weakest.
constexpr int rung_count = 12;

constexpr bool is_rung(std::int64_t number) {
    return number >= 1 && number <= rung_count;
}

/// On the scale of players' ratings. `sebaris-engine-bench ladder` measures them.
constexpr std::array<int, rung_count> rung_ratings{500,  650,  800,  920,  1070, 1160,
                                                   1265, 1405, 1525, 1660, 1815, 1990};

/// `rung` is from 1 to `rung_count`.
constexpr int rating_of_rung(int rung) {
    return rung_ratings[rung - 1];
}

/// Master's is only a guess, since it depends on the device.
constexpr int rating_of(Level level) {
    constexpr std::array ratings{675, 1210, 1880, 3000};
    return ratings[static_cast<std::size_t>(level)];
}

/// A level's place on the ladder: the number of rungs that are weaker.
constexpr int rungs_below(Level level) {
    return static_cast<int>(std::ranges::lower_bound(rung_ratings, rating_of(level)) -
                            rung_ratings.begin());
}

/// What a rung does for the player who must act: a pure function of the rung, the seed and the
/// game, on every platform. It gives up when `should_stop` says true, as a ranked level does, and
/// gives `NoAction::unknown_edition` for a number that is no rung. Safe to call from several
/// threads.
Result<GameAction, NoAction> act_on_rung(int rung, std::uint32_t seed, const Game& game,
                                         const ShouldStop& should_stop = {});

}  // namespace sebaris::ai
