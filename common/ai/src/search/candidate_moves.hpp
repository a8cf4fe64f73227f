// The moves worth searching, narrowed by the opponent's threats.
#pragma once

#include <optional>

#include "network/evaluator.hpp"
#include "search/fours.hpp"

namespace sebaris::ai {

struct CandidateMoves {
    CellSet cells;
    Danger danger = Danger::none;
};

/// For a position in which neither side can make five at once. Every cell is legal.
CandidateMoves candidate_moves(Position& position, FourSolver& fours);

/// In a position with no danger, the candidates that make or stop more than a single two, unless
/// those are too few to choose from.
std::optional<CandidateMoves> weighty_moves(const Position& position,
                                            const CandidateMoves& candidates);

}  // namespace sebaris::ai
