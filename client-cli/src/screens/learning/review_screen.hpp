// A finished game's graph and turning points, and a board on which to step through their lines.
#pragma once

#include "sebaris/learn/review.hpp"

#include "client.hpp"

namespace sebaris::cli {

/// The wins that `players` missed become puzzles on this device.
void show_review(Client& client, const Game& game, const std::vector<Color>& players,
                 std::size_t setup_plies = 0);

/// Adds the wins that `color` missed to the player's puzzles, and says how many were new.
Attempt<> keep_missed_wins(Client& client, const Game& game, const learn::Review& review,
                           Color color);

}  // namespace sebaris::cli
