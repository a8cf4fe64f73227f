// The small network's inner loops, in the widest vector instructions that the processor has.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "network/small/weights.hpp"
#include "position/position.hpp"

namespace sebaris::ai::small {

/// One colour's value rows, summed over the board, for when it is to move and when it is not.
struct Sums {
    Row moving;
    Row waiting;

    friend bool operator==(const Sums&, const Sums&) = default;
};

/// The policy rows that belong to one move.
using MoveFeatures = std::array<std::uint16_t, 4>;

/// Every set gives exactly the same results. Outputs are in `row_unit * output_unit`.
struct Kernels {
    void (*update)(const Network& value, std::span<const Change> changes, const Sums& before,
                   Sums& after);
    int (*judge_position)(const Network& value, const Row& movers, const Row& opponents);
    void (*judge_moves)(const Network& policy, int shared_row, std::span<const MoveFeatures> moves,
                        std::span<int> outputs);

    /// What the compiler's target always has: SSE2, NEON, SIMD128, or no vectors at all.
    static const Kernels& portable();
    static const Kernels& fastest();
};

/// The value network's row that is always present.
constexpr int bias_row = pattern_rows;

}  // namespace sebaris::ai::small
