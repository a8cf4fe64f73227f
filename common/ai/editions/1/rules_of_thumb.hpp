// Easy and Normal, which judge points by rules of thumb, as people do.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

#include "position/position.hpp"
#include "random.hpp"

namespace sebaris::ai::edition1 {

/// Each gives a legal cell, or `no_cell` if there is none.
Cell easy_move(Position& position, Random& random);
Cell normal_move(Position& position, Random& random);

}  // namespace sebaris::ai::edition1
