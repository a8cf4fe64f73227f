#include "network/small/evaluator.hpp"

#include <algorithm>

#include "network/context.hpp"

namespace sebaris::ai::small {
namespace {

// The policy's own rows: where a move lies from the last, from the one before, and the situation.
constexpr int last_move_rows = pattern_rows;
constexpr int own_move_rows = last_move_rows + bearing_count;
constexpr int situation_rows = own_move_rows + bearing_count;
static_assert(situation_rows + situation_count <= pattern_rows + other_rows);

MoveFeatures features_of(const Position& position, Cell cell) {
    const auto row = [](int index) { return static_cast<std::uint16_t>(index); };
    return {row(mover_row(position.crossing(cell, position.mover()).pattern())),
            row(opponent_row(position.crossing(cell, position.opponent()).pattern())),
            row(last_move_rows + bearing_of(cell, position.last_move())),
            row(own_move_rows + bearing_of(cell, position.move_before_last()))};
}

}  // namespace

PatternSums::PatternSums(const Position& position, const Kernels& kernels)
    : position_(&position), kernels_(&kernels), stack_{{.ply = position.ply()}} {
    for (const Color color : colors) {
        std::vector<Change> from_nothing;
        for (const Cell cell : position.free_cells()) {
            from_nothing.push_back({.after = position.crossing(cell, color)});
        }
        kernels.update(weights_->value, from_nothing, {}, stack_.front().sums[color]);
    }
}

Score PatternSums::evaluate() {
    if (stack_.back().ply < position_->ply()) {
        Snapshot& now = stack_.emplace_back();
        const Snapshot& earlier = stack_[stack_.size() - 2];
        now.ply = position_->ply();
        for (const Color color : colors) {
            kernels_->update(weights_->value, position_->changes_since(earlier.ply, color),
                             earlier.sums[color], now.sums[color]);
        }
    }

    const auto& sums = stack_.back().sums;
    const int output = kernels_->judge_position(weights_->value, sums[position_->mover()].moving,
                                                sums[position_->opponent()].waiting);
    return std::clamp(output / (row_unit * output_unit / score_unit), -highest_estimate,
                      highest_estimate);
}

void PatternSums::judge_moves(std::span<const Cell> cells, Danger danger, Score estimate,
                              std::span<int> promises) {
    std::array<MoveFeatures, most_moves_to_judge> features;
    std::ranges::transform(cells, features.begin(),
                           [this](Cell cell) { return features_of(*position_, cell); });
    kernels_->judge_moves(weights_->policy, situation_rows + situation_of(danger, estimate),
                          std::span(features).first(cells.size()), promises);

    for (int& promise : promises) {
        promise /= row_unit * output_unit / promise_unit;
    }
}

void PatternSums::before_undo() {
    if (stack_.back().ply == position_->ply()) stack_.pop_back();
}

}  // namespace sebaris::ai::small
