// Overlooking a threat as people do: by not seeing that one stone belongs to its line.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

#include "../1/position/position.hpp"
#include "../1/random.hpp"

namespace sebaris::ai::edition2 {

using edition1::Cell;
using edition1::Position;
using edition1::Random;

/// `board`, which is that of `position`, less one stone of the opponent's four or open three if the
/// mover overlooks it.
Board board_as_noticed(Board board, const Position& position, int slip_percent, Random& random);

}  // namespace sebaris::ai::edition2
