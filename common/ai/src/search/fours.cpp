#include "search/fours.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace sebaris::ai {
namespace {

constexpr std::size_t tried_size = 4096;

bool are_in_line(Cell first, Cell second) {
    const int columns = std::abs(column_of(first) - column_of(second));
    const int rows = std::abs(row_of(first) - row_of(second));
    return (columns == 0 || rows == 0 || columns == rows) && std::max(columns, rows) < reach;
}

/// Where a stone of `color` on the free `cell` would threaten five. It must make a four there.
Cell five_point_after(const Lines& lines, Cell cell, Color color) {
    for (int direction = 0; direction < direction_count; ++direction) {
        const Offsets fives = lines.shape_lookup(color).to_five(lines.view(cell, direction, color));
        if (fives != 0) return cell + ((std::countr_zero(fives) - reach) * steps[direction]);
    }
    return no_cell;
}

}  // namespace

bool FourSolver::wins(Color attacker, FourLimits limits) {
    const Color defender = opposite(attacker);
    if (position_->count(defender, Threat::five) > 1) return false;

    // Without a four that leads on, only a forbidden block can win.
    const int leads = position_->count(attacker, Threat::four_plus) +
                      position_->count(attacker, Threat::four_three) +
                      position_->count(attacker, Threat::open_four);
    if (limits.is_hasty && leads == 0 && !position_->lines().has_fouls(defender)) return false;
    if (position_->fours(attacker).empty()) return false;

    attacker_ = attacker;
    limits_ = limits;
    last_node_ = nodes_ + limits.nodes;
    if (!limits.is_hasty) tried_.assign(tried_size, 0);

    candidate_count_ = 0;
    for (const Cell cell : position_->fours(attacker)) {
        if (candidate_count_ < most_candidates) candidates_[candidate_count_++] = cell;
    }
    return attack(0, position_->find(defender, Threat::five), position_->key());
}

bool FourSolver::attack(std::size_t ply, Cell must_block, Key key) {
    struct Four {
        Cell cell;
        Shapes shapes;
    };

    const Lines& lines = position_->lines();
    const auto cells = must_block == no_cell ? std::span(candidates_.data(), candidate_count_)
                                             : std::span(&must_block, 1);
    const bool is_free_to_choose = must_block == no_cell;
    std::array<Four, most_candidates> fours;
    std::size_t count = 0;

    for (const Cell cell : cells) {
        const bool follows_on = ply == 0 || !is_free_to_choose || are_in_line(cell, line_[ply - 2]);
        if (limits_.is_hasty && !follows_on) continue;

        const Shapes shapes =
            ply == 0 ? position_->shapes(cell, attacker_) : lines.shapes(cell, attacker_);
        const Threat threat = lines.crossing_lookup(attacker_)[shapes].threat();
        if (threat < Threat::four || lines.is_forbidden(cell, attacker_)) continue;
        if (threat >= Threat::open_four) return finish(cell, ply);
        if (is_free_to_choose && !is_worth_trying(threat)) continue;

        fours[count++] = {.cell = cell, .shapes = shapes};
        if (threat == Threat::four_three) std::swap(fours[0], fours[count - 1]);
    }

    if (static_cast<int>(ply / 2) + 1 >= limits_.fours) return false;
    return std::any_of(fours.data(), fours.data() + count, [&](const Four& four) {
        return nodes_ < last_node_ && try_four(four.cell, four.shapes, ply, key);
    });
}

bool FourSolver::is_worth_trying(Threat threat) const {
    return !limits_.is_hasty || threat > Threat::four ||
           position_->lines().has_fouls(opposite(attacker_));
}

bool FourSolver::try_four(Cell cell, Shapes shapes, std::size_t ply, Key key) {
    Lines& lines = position_->scratch_lines();
    const Color defender = opposite(attacker_);
    const Cell block = five_point_after(lines, cell, attacker_);
    if (!limits_.is_hasty) {
        key ^= key_of_move(cell, attacker_) ^ key_of_move(block, defender);
        if (was_tried(key)) return false;
    }

    ++nodes_;
    const std::size_t old_candidate_count = candidate_count_;
    add_candidates_made_by(cell, shapes);
    line_[ply] = cell;
    line_[ply + 1] = block;

    lines.toggle(cell, attacker_);
    bool has_won = lines.is_forbidden(block, defender) && finish(cell, ply);
    if (const Threat counter = lines.threat(block, defender);
        !has_won && counter < Threat::open_four) {
        const Cell must_block =
            counter >= Threat::four ? five_point_after(lines, block, defender) : no_cell;
        lines.toggle(block, defender);
        has_won = attack(ply + 2, must_block, key);
        lines.toggle(block, defender);
    }
    lines.toggle(cell, attacker_);

    candidate_count_ = old_candidate_count;
    return has_won;
}

bool FourSolver::finish(Cell cell, std::size_t ply) {
    line_[ply] = cell;
    length_ = ply + 1;
    return true;
}

void FourSolver::add_candidates_made_by(Cell cell, Shapes shapes) {
    const Lines& lines = position_->lines();
    const auto add = [this](Cell candidate) {
        const auto known = std::span(candidates_.data(), candidate_count_);
        if (known.size() < most_candidates && std::ranges::find(known, candidate) == known.end()) {
            candidates_[candidate_count_++] = candidate;
        }
    };

    for (int direction = 0; direction < direction_count; ++direction) {
        if (shape_in(shapes, direction) < Shape::closed_three) continue;

        const View view = lines.view(cell, direction, attacker_);
        for_each_cell(lines.shape_lookup(attacker_).to_four(view), cell, direction, add);
    }
}

bool FourSolver::was_tried(Key key) {
    return std::exchange(tried_[key % tried_size], key) == key;
}

CellSet FourSolver::possible_defences() {
    Lines& lines = position_->scratch_lines();
    const Color defender = opposite(attacker_);
    CellSet cells = position_->fours(defender);
    const auto insert = [&cells](Cell cell) { cells.insert(cell); };
    const auto color_at = [&](std::size_t ply) { return ply % 2 == 0 ? attacker_ : defender; };

    // A defence takes a cell that the attack needs, or turns one of the blocks into a four.
    for (std::size_t ply = 0; ply < length_; ++ply) {
        const Cell cell = line_[ply];
        const Color color = color_at(ply);
        const ShapeLookup& lookup = lines.shape_lookup(color);

        insert(cell);
        for (int direction = 0; direction < direction_count; ++direction) {
            const View view = lines.view(cell, direction, color);
            const Offsets upsets = color == defender ? lookup.to_four(view) : lookup.to_five(view);
            for_each_cell(upsets, cell, direction, insert);
        }
        lines.toggle(cell, color);
    }

    for (std::size_t ply = 0; ply < length_; ++ply) {
        lines.toggle(line_[ply], color_at(ply));
    }
    return cells;
}

CellSet answers_to_three(Position& position) {
    Lines& lines = position.scratch_lines();
    const Color attacker = position.opponent();
    const CellSet fours = position.fours(attacker);

    std::array<Cell, 8> open_fours{};
    std::size_t count = 0;
    for (const Cell cell : fours) {
        const bool is_open = position.threat(cell, attacker) == Threat::open_four;
        if (is_open && count < open_fours.size() && !lines.is_forbidden(cell, attacker)) {
            open_fours[count++] = cell;
        }
    }

    // A stone can stop an open four only where the attacker would make a four.
    CellSet answers = position.fours(position.mover());
    for (const Cell cell : fours) {
        lines.toggle(cell, position.mover());
        const bool stops_all = std::none_of(
            open_fours.data(), open_fours.data() + count,
            [&](Cell open) { return lines.threat(open, attacker) == Threat::open_four; });
        lines.toggle(cell, position.mover());

        if (stops_all) answers.insert(cell);
    }
    return answers;
}

}  // namespace sebaris::ai
