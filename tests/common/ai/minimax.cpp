#include "minimax.hpp"

namespace sebaris::ai {
namespace {

/// Every legal point and the pass, but that a four must be blocked.
CellSet every_move(const Position& position) {
    const Cell block = position.find(position.opponent(), Threat::five);
    CellSet cells = position.is_legal(block) ? CellSet() : position.legal_cells();
    cells.insert(position.is_legal(block) ? block : no_cell);
    return cells;
}

}  // namespace

bool wins_within(Position& position, int plies) {
    if (position.count(position.mover(), Threat::five) > 0) return true;
    if (plies == 1) return false;

    for (const Cell cell : plies == 3 ? position.fours(position.mover()) : every_move(position)) {
        if (!position.is_legal(cell)) continue;

        position.play(cell);
        const bool has_won = loses_within(position, plies - 1);
        position.undo();
        if (has_won) return true;
    }
    return false;
}

bool loses_within(Position& position, int plies) {
    if (position.count(position.mover(), Threat::five) > 0 || position.is_full()) return false;

    for (const Cell cell : every_move(position)) {
        position.play(cell);
        const bool has_lost = wins_within(position, plies - 1);
        position.undo();
        if (!has_lost) return false;
    }
    return true;
}

}  // namespace sebaris::ai
