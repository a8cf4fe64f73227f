#include "search/move_queue.hpp"

#include <algorithm>

namespace sebaris::ai {

void MoveQueue::fill(const Position& position, const CandidateMoves& candidates, Score estimate,
                     const Network& policy, const Kernels& kernels) {
    std::array<MoveFeatures, capacity> features;
    std::array<int, capacity> outputs;
    int count = 0;
    for (const Cell cell : candidates.cells) {
        features[count] = features_of(position, cell);
        keys_[count++] = cell;
    }
    kernels.judge_moves(policy, situation_row(candidates.danger, estimate),
                        std::span(features).first(count), outputs);

    int best_promise = INT32_MIN;
    for (int index = 0; index < count; ++index) {
        const int promise = outputs[index] / (row_unit * output_unit / promise_unit);
        best_promise = std::max(best_promise, promise);
        keys_[index] += promise * grid_area;
    }
    count_ = count;
    best_promise_ = best_promise;
}

MoveQueue::Item MoveQueue::pop() {
    // Most nodes take only a few moves, so entry each is cheaper than sorting all.
    int best = 0;
    int key = keys_[0];
    for (int index = 1; index < count_; ++index) {
        best = keys_[index] > key ? index : best;
        key = std::max(key, keys_[index]);
    }
    keys_[best] = keys_[--count_];

    const Cell cell = key & (grid_area - 1);
    return {.cell = cell, .doubt = best_promise_ - ((key - cell) / grid_area)};
}

}  // namespace sebaris::ai
