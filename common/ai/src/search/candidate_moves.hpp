// The moves worth searching, narrowed by the opponent's threats.
#pragma once

#include "network/evaluator.hpp"
#include "search/fours.hpp"

namespace sebaris::ai {

struct CandidateMoves {
    CellSet cells;
    Danger danger = Danger::none;
};

/// For a position in which neither side can make five at once. Every cell is legal.
CandidateMoves candidate_moves(Position& position, FourSolver& fours);

}  // namespace sebaris::ai
