// The moves worth searching, narrowed by the other side's threats and ranked by the policy network.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

#include <array>
#include <cstdint>

#include "../position/score.hpp"
#include "fours.hpp"

namespace sebaris::ai::edition1 {

/// How the opponent would win if the mover passed.
enum class Danger : std::uint8_t { none, fours, open_four };

struct CandidateMoves {
    CellSet cells;
    Danger danger = Danger::none;
};

/// For a position in which neither side can make five at once. Every cell is legal.
CandidateMoves candidate_moves(Position& position, FourSolver& fours);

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

    void fill(const Position& position, const CandidateMoves& candidates, Score estimate);

    bool empty() const { return count_ == 0; }
    Item pop();

private:
    static constexpr int capacity = largest_board * largest_board;

    /// Promise above and cell below, so that no two are equal. Not cleared: that would cost more
    /// than all the rest.
    std::array<int, capacity> keys_;
    int count_ = 0;
    int best_promise_ = 0;
};

}  // namespace sebaris::ai::edition1
