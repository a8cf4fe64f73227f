#include "search/candidate_moves.hpp"

namespace sebaris::ai {
namespace {

CandidateMoves unchecked_candidates(Position& position, FourSolver& fours) {
    const Color them = position.opponent();
    if (position.count(them, Threat::open_four) > 0 &&
        !position.lines().is_forbidden(position.find(them, Threat::open_four), them)) {
        return {.cells = answers_to_three(position), .danger = Danger::open_four};
    }
    if (fours.wins(them, hasty_fours)) {
        return {.cells = fours.possible_defences(), .danger = Danger::fours};
    }
    return {.cells = position.lively_cells()};
}

}  // namespace

CandidateMoves candidate_moves(Position& position, FourSolver& fours) {
    CandidateMoves candidates = unchecked_candidates(position, fours);
    if (position.lines().has_fouls(position.mover())) {
        for (const Cell cell : CellSet(candidates.cells)) {
            if (!position.is_legal(cell)) candidates.cells.erase(cell);
        }
    }
    return candidates;
}

}  // namespace sebaris::ai
