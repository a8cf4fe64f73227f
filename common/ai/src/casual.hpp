// Easy and Normal, which judge points by rules of thumb, as people do.
#pragma once

#include "position.hpp"
#include "random.hpp"

namespace sebaris::ai {

/// Each gives a legal cell, or `no_cell` if there is none.
Cell easy_move(Position& position, Random& random);
Cell normal_move(Position& position, Random& random);

/// The legal cells within two steps of a stone; failing those the centre, or else all legal cells.
CellSet cells_near_stones(const Position& position);

}  // namespace sebaris::ai
