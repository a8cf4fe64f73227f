#include "search/candidate_moves.hpp"

#include <algorithm>

namespace sebaris::ai {
namespace {

constexpr int fewest_weighty_moves = 6;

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

std::optional<CandidateMoves> weighty_moves(const Position& position,
                                            const CandidateMoves& candidates) {
    if (candidates.danger != Danger::none) return std::nullopt;

    CandidateMoves weighty;
    int count = 0;
    for (const Cell cell : candidates.cells) {
        const bool is_weighty = std::max(position.threat(cell, Color::black),
                                         position.threat(cell, Color::white)) > Threat::two;
        weighty.cells.flip_if(is_weighty, cell);
        count += static_cast<int>(is_weighty);
    }
    return count >= fewest_weighty_moves ? std::optional(weighty) : std::nullopt;
}

}  // namespace sebaris::ai
