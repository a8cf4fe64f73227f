// The small network's weights, one set for the value and one for the policy.
#pragma once

#include <array>
#include <cstdint>

#include "position/crossings.hpp"

namespace sebaris::ai::small {

constexpr int lane_count = 16;
/// The integer that stands for 1.0 in a row, and in an output weight.
constexpr int row_unit = 1024;
constexpr int output_unit = 256;
/// Sums are clipped to this, and at 0.
constexpr std::int16_t highest_activation = 8191;

struct alignas(2 * lane_count) Row {
    std::array<std::int16_t, lane_count> lanes{};

    friend bool operator==(const Row&, const Row&) = default;
};

// A network has two rows for each pattern, the mover's and then the opponent's, and then its own.
constexpr int pattern_rows = 2 * pattern_count;
constexpr int other_rows = 128;

constexpr int mover_row(int pattern) {
    return 2 * pattern;
}

constexpr int opponent_row(int pattern) {
    return (2 * pattern) + 1;
}

/// Adds up the rows of whatever features are present, clips the sum and weighs its lanes.
struct Network {
    std::array<Row, pattern_rows + other_rows> rows;
    Row output;
};

struct Weights {
    /// Who stands better, from every free cell's patterns.
    Network value;
    /// How promising one move is, from its patterns and the last two moves.
    Network policy;

    /// They are edition 1's, so that a program carries them only once.
    static const Weights& trained();
};

}  // namespace sebaris::ai::small
