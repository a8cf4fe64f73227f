#include "short_wins.hpp"

#include "options.hpp"

namespace sebaris::ai {
namespace {

class ShortWins {
public:
    explicit ShortWins(Position& position) : position_(&position), fours_(position) {}

    Cell winning_move(int plies) {
        const Color us = position_->mover();
        const Cell five = position_->find(us, Threat::five);
        if (five != no_cell || plies == 1) return five;

        const Cell block = position_->find(position_->waiter(), Threat::five);
        if (block != no_cell) return wins_with(block, plies) ? block : no_cell;

        // The nearer the five, the more the move must make by itself.
        const Threat least = plies > 5 ? Threat::none : Threat::three;
        for (const Cell cell : plies > 3 ? position_->lively_cells() : position_->fours(us)) {
            if (position_->threat(cell, us) >= least && wins_with(cell, plies)) return cell;
        }
        return no_cell;
    }

private:
    bool wins_with(Cell cell, int plies) {
        if (!position_->is_legal(cell)) return false;

        position_->play(cell);
        const bool has_won = loses(plies - 1);
        position_->undo();
        return has_won;
    }

    bool loses(int plies) {
        if (position_->count(position_->mover(), Threat::five) > 0) return false;

        const Cell block = position_->find(position_->waiter(), Threat::five);
        if (block != no_cell) return !position_->is_legal(block) || loses_with(block, plies);
        if (!loses_with(no_cell, plies)) return false;

        const Options options = options_in(*position_, fours_);
        if (!loses_with_each(options.cells, plies)) return false;
        return options.danger != Danger::none || loses_with_each(position_->legal_cells(), plies);
    }

    bool loses_with_each(const CellSet& cells, int plies) {
        auto cell = cells.begin();
        while (cell != CellSet::end() && loses_with(*cell, plies)) {
            ++cell;
        }
        return cell == CellSet::end();
    }

    bool loses_with(Cell cell, int plies) {
        position_->play(cell);
        const bool has_lost = winning_move(plies - 1) != no_cell;
        position_->undo();
        return has_lost;
    }

    Position* position_;
    FourSolver fours_;
};

}  // namespace

Cell short_win(Position& position) {
    ShortWins search(position);
    for (int plies = 1; plies <= short_win_plies; plies += 2) {
        if (const Cell cell = search.winning_move(plies); cell != no_cell) return cell;
    }
    return no_cell;
}

}  // namespace sebaris::ai
