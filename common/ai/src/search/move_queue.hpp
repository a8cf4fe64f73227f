// Candidate moves in the order in which the policy network ranks them.
#pragma once

#include <array>

#include "search/candidate_moves.hpp"

namespace sebaris::ai {

/// A move's promise is the logarithm of the odds that it is best, with this for a factor of e.
constexpr int promise_unit = 64;

/// Hands out moves, the most promising first.
class MoveQueue {
public:
    struct Item {
        Cell cell;
        /// How much less promising it is than the first.
        int doubt;
    };

    void fill(const Position& position, const CandidateMoves& candidates, Score estimate,
              const Network& policy, const Kernels& kernels);

    bool empty() const { return count_ == 0; }
    Item pop();

private:
    static constexpr int capacity = BoardSize::largest * BoardSize::largest;

    /// Promise above and cell below, so that no two are equal. Not cleared: that would cost more
    /// than all the rest.
    std::array<int, capacity> keys_;
    int count_ = 0;
    int best_promise_ = 0;
};

}  // namespace sebaris::ai
