#include "network/strong/evaluator.hpp"

#include <algorithm>

namespace sebaris::ai::strong {

Neighbourhoods::Neighbourhoods(const Position& position, const Weights& weights,
                               const Kernels& kernels)
    : planes_(position.lines().size()),
      position_(&position),
      weights_(&weights),
      kernels_(&kernels),
      features_(position) {}

Score Neighbourhoods::work_out() {
    summarised_ = position_->key();
    kernels_->update(*weights_, features_, planes_);
    const int output = kernels_->judge_position(*weights_, planes_, position_->mover(),
                                                features_.variant(), summary_);
    return std::clamp(output * score_unit / sum_unit, -highest_estimate, highest_estimate);
}

Score Neighbourhoods::evaluate() {
    Memo& memo = memos_[position_->key() % memos_.size()];
    const auto check = static_cast<std::uint16_t>((position_->key() >> 48) | 1);
    if (memo.check != check)
        memo = {.check = check, .score = static_cast<std::int16_t>(work_out())};
    return memo.score;
}

void Neighbourhoods::judge_moves(std::span<const Cell> cells, Danger danger, Score estimate,
                                 std::span<int> promises) {
    if (summarised_ != position_->key()) work_out();

    std::array<MoveFeatures, most_moves_to_judge> moves;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        features_.describe_move(cells[index], moves[index]);
    }
    kernels_->judge_moves(*weights_, planes_, position_->mover(), situation_of(danger, estimate),
                          summary_, std::span(moves).first(cells.size()), promises);

    for (int& promise : promises) {
        promise /= sum_unit / promise_unit;
    }
}

}  // namespace sebaris::ai::strong
