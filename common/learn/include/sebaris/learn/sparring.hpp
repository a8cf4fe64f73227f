// The computer as an opponent from any position, for practice.
#pragma once

#include <optional>

#include "sebaris/learn/position.hpp"

namespace sebaris::learn {

/// A game with a free opening that has the position's stones and mover. None if the colours cannot
/// have taken turns, or if the rule forbids one of the stones in the order that is tried.
std::optional<Game> game_reaching(const Position& position);

/// None when the game is over. A ranked level needs `game_reaching`, and without it Master plays.
/// Only Master minds `should_stop`, which gives it its time.
std::optional<Move> sparring_move(const Position& position, const ai::Computer& computer,
                                  const ShouldStop& should_stop = {});

}  // namespace sebaris::learn
