// Plain minimax, against which the look for short wins is checked.
#pragma once

#include "position/position.hpp"

namespace sebaris::ai {

/// Whether the mover makes five within `plies`, whatever the other side does, a pass included.
bool wins_within(Position& position, int plies);
bool loses_within(Position& position, int plies);

}  // namespace sebaris::ai
