// What the search asks of a network: who stands better, and which moves are promising.
#pragma once

#include <cstdint>
#include <span>

#include "position/position.hpp"
#include "position/score.hpp"

namespace sebaris::ai {

/// How the opponent would win if the mover passed.
enum class Danger : std::uint8_t { none, fours, open_four };

/// A move's promise is the logarithm of the odds that it is best, with this for a factor of e.
constexpr int promise_unit = 64;

constexpr int most_moves_to_judge = BoardSize::largest * BoardSize::largest;

/// Follows one position, and catches up with it only when it is asked something. The position must
/// not be undone past where it was at the start.
class Evaluator {
public:
    Evaluator() = default;
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;
    virtual ~Evaluator() = default;

    virtual Score evaluate() = 0;
    /// Writes the promise of each of `cells`, which are free points and never the pass. `estimate`
    /// is the position's.
    virtual void judge_moves(std::span<const Cell> cells, Danger danger, Score estimate,
                             std::span<int> promises) = 0;

    /// To be called before each `Position::undo`.
    virtual void before_undo() = 0;
};

}  // namespace sebaris::ai
