#include "network/evaluator.hpp"

#include <algorithm>

namespace sebaris::ai {

Evaluator::Evaluator(const Position& position, const Network& value, const Kernels& kernels)
    : position_(&position), value_(&value), kernels_(&kernels), stack_{{.ply = position.ply()}} {
    for (const Color color : colors) {
        std::vector<Change> from_nothing;
        for (const Cell cell : position.free_cells()) {
            from_nothing.push_back({.after = position.crossing(cell, color)});
        }
        kernels.update(value, from_nothing, {}, stack_.front().sums[color]);
    }
}

Score Evaluator::evaluate() {
    if (stack_.back().ply < position_->ply()) {
        Snapshot& now = stack_.emplace_back();
        const Snapshot& earlier = stack_[stack_.size() - 2];
        now.ply = position_->ply();
        for (const Color color : colors) {
            kernels_->update(*value_, position_->changes_since(earlier.ply, color),
                             earlier.sums[color], now.sums[color]);
        }
    }

    const auto& sums = stack_.back().sums;
    const int output = kernels_->judge_position(*value_, sums[position_->mover()].moving,
                                                sums[position_->opponent()].waiting);
    return std::clamp(output / (row_unit * output_unit / score_unit), -highest_estimate,
                      highest_estimate);
}

}  // namespace sebaris::ai
