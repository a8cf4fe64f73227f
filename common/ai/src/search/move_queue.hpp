// Candidate moves in the order in which the policy and the search's history rank them.
#pragma once

#include <array>

#include "search/candidate_moves.hpp"
#include "search/history.hpp"
#include "search/tuning.hpp"

namespace sebaris::ai {

/// Hands out moves, the most promising first.
class MoveQueue {
public:
    struct Item {
        Cell cell;
        /// How much less promising it is than the first.
        int doubt;
    };

    void fill(Evaluator& evaluator, const CandidateMoves& candidates, Score estimate);
    /// Before the first `pop`.
    void weigh_history(const History& history, const Position& position, const Tuning& tuning);

    bool empty() const { return count_ == 0; }
    Item pop();

    /// The logarithm of one over the policy's chance that its first choice is the best, in
    /// `promise_unit`. It is 0 where one move stands out, and grows with the number of rivals.
    int uncertainty() const { return uncertainty_; }

private:
    /// Promise above and cell below, so that no two are equal. Not cleared: that would cost more
    /// than all the rest.
    std::array<int, most_moves_to_judge> keys_;
    int count_ = 0;
    int best_promise_ = 0;
    int uncertainty_ = 0;
};

}  // namespace sebaris::ai
