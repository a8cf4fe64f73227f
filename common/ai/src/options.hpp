// The moves worth searching, narrowed by the other side's threats and ranked by the policy network.
#pragma once

#include <array>
#include <cstdint>

#include "fours.hpp"
#include "kernels.hpp"
#include "score.hpp"

namespace sebaris::ai {

/// What would happen if the mover passed.
enum class Danger : std::uint8_t { none, fours, open_four };

struct Options {
    CellSet cells;
    Danger danger = Danger::none;
};

/// For a position in which neither side can make five at once. Every cell is legal.
Options options_in(Position& position, FourSolver& fours);

/// The policy's row for what all moves share: the danger, and roughly who stands better.
int situation_row(Danger danger, Score estimate);
MoveFeatures features_of(const Position& position, Cell cell);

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

    void fill(const Position& position, const Options& options, Score estimate,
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
