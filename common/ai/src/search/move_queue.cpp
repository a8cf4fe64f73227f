#include "search/move_queue.hpp"

#include <algorithm>

#include "search/logarithm.hpp"

namespace sebaris::ai {
namespace {

constexpr int certain = 1024;
constexpr int doubt_step = promise_unit / 8;

/// A move's odds of being best against the first choice's, for each `doubt_step` of doubt.
constexpr auto odds_by_doubt = [] {
    std::array<int, 64> odds{certain};
    for (std::size_t step = 1; step < odds.size(); ++step) {
        odds[step] = odds[step - 1] * 904 / certain;
    }
    return odds;
}();

}  // namespace

void MoveQueue::fill(Evaluator& evaluator, const CandidateMoves& candidates, Score estimate) {
    int count = 0;
    for (const Cell cell : candidates.cells) {
        keys_[count++] = cell;
    }

    std::array<int, most_moves_to_judge> promises;
    evaluator.judge_moves(std::span(keys_).first(count), candidates.danger, estimate,
                          std::span(promises).first(count));

    int best_promise = INT32_MIN;
    for (int index = 0; index < count; ++index) {
        best_promise = std::max(best_promise, promises[index]);
        keys_[index] += promises[index] * grid_area;
    }

    int all_odds = 0;
    for (const int promise : std::span(promises).first(count)) {
        const auto step = static_cast<std::size_t>(best_promise - promise) / doubt_step;
        all_odds += odds_by_doubt[std::min(step, odds_by_doubt.size() - 1)];
    }

    constexpr int promise_of_doubling = 44;
    const int sixteenths =
        log2_in_sixteenths(std::max(all_odds, certain)) - log2_in_sixteenths(certain);
    uncertainty_ = sixteenths * promise_of_doubling / 16;
    count_ = count;
    best_promise_ = best_promise;
}

void MoveQueue::weigh_history(const History& history, const Position& position,
                              const Tuning& tuning) {
    int best_key = INT32_MIN;
    for (int& key : std::span(keys_).first(count_)) {
        const Cell cell = key & (grid_area - 1);
        const int record = (history.of_move(position, cell) * tuning.history_weight) +
                           (history.of_reply(position, cell) * tuning.reply_weight);
        key += record / History::limit * grid_area;
        best_key = std::max(best_key, key);
    }
    best_promise_ = (best_key - (best_key & (grid_area - 1))) / grid_area;
}

MoveQueue::Item MoveQueue::pop() {
    // Most nodes take only a few moves, so finding each is cheaper than sorting all.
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
