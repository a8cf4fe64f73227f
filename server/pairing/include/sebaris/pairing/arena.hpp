// Who plays whom next in an arena.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sebaris/pairing/history.hpp"

namespace sebaris::pairing {

/// Whether a player may meet their last opponent again.
enum class Repeats : std::uint8_t { barred, allowed };

/// Pairs as many as it can of the active players in `waiting`, near each other in the standings.
/// `waiting` starts with the one who has waited longest, who is the last to be left out.
/// Whoever has a game without an outcome in `history` is passed over.
std::vector<Game> pair_arena(const History& history, std::span<const Player> waiting,
                             Repeats repeats = Repeats::barred);

}  // namespace sebaris::pairing
