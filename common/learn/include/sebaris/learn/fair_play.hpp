// Whether the engine's word on a position would help with a game that is still being played.
#pragma once

#include <span>

#include "sebaris/rules/game.hpp"

namespace sebaris::learn {

/// Whether `studied` has the position of the game whose moves are `live`, or one from before it,
/// or one that it might lead to. Only the stones count: not the order in which they came, nor how
/// the board is turned or mirrored.
bool would_help_with(std::span<const Move> live, const Board& studied);

}  // namespace sebaris::learn
