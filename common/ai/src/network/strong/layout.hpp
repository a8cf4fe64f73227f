// The strong network's shape: what each row of its weights is for, and the units of its numbers.
// docs/network.md describes its layers.
#pragma once

#include "network/context.hpp"

namespace sebaris::ai::strong {

/// In the trunk, half of a row's lanes see the board as one colour does, and half as the other.
constexpr int lane_count = 32;
constexpr int half_lanes = lane_count / 2;

/// A run of rows with one purpose.
struct Section {
    int first = 0;
    int count = 0;

    constexpr int operator[](int index) const { return first + index; }
    constexpr int end() const { return first + count; }
    constexpr Section next(int rows) const { return {.first = end(), .count = rows}; }
};

/// A colour that has fouls has rows of its own for the same patterns, after the plain ones.
constexpr int pattern_rows = 2 * pattern_count;
/// Five or more wins; exactly five does; the mover has fouls; the opponent has.
constexpr int variant_count = 4;

// Coarse rows, which are many. A file has a byte for each of their lanes.
/// One colour's pattern at a cell: first as that colour sees it, and then as the other does.
constexpr Section cell_patterns{.count = pattern_rows};
/// The weights of a cell itself, of the four beside it and of the four across its corners.
constexpr Section mixing = cell_patterns.next(3);
constexpr Section mover_patterns = mixing.next(pattern_rows);
constexpr Section opponent_patterns = mover_patterns.next(pattern_rows);
constexpr Section mover_views = opponent_patterns.next(view_count);
constexpr Section opponent_views = mover_views.next(view_count);
constexpr Section last_move_bearings = opponent_views.next(bearing_count);
constexpr Section own_move_bearings = last_move_bearings.next(bearing_count);
constexpr Section mixed_to_policy = own_move_bearings.next(1);
/// How much a line matters to a move, by the shapes that the two colours would make along it.
constexpr Section line_gates = mixed_to_policy.next(shape_count * shape_count);
constexpr int coarse_rows = line_gates.end();

// Biases.
constexpr Section variant_biases = line_gates.next(variant_count);
constexpr Section second_bias = variant_biases.next(1);
constexpr Section situation_biases = second_bias.next(situation_count);
constexpr int first_factor_row = situation_biases.end();

// Factors, by which activations are multiplied. A dense layer has two rows for each two lanes that
// it reads. The first has their two factors for each even output in turn, and the second for each
// odd one.
constexpr Section from_cell_pool = situation_biases.next(lane_count);
constexpr Section from_mixed_pool = from_cell_pool.next(lane_count);
constexpr Section second_layer = from_mixed_pool.next(lane_count);
constexpr Section value_output = second_layer.next(1);
constexpr Section board_to_policy = value_output.next(lane_count);
constexpr Section policy_output = board_to_policy.next(1);
constexpr int row_count = policy_output.end();

// The integers that stand for 1.0.
constexpr int coarse_unit = 32;
constexpr int sum_unit = coarse_unit * coarse_unit;
constexpr int factor_bits = 13;
constexpr int factor_unit = 1 << factor_bits;

/// An activation is a sum, brought to at least 0 and under this.
constexpr int activation_limit = 8;
/// Mixed cells and lines start this far below 0, so that one weak cell alone counts for nothing.
constexpr float threshold = 0.25F;
/// A pool is the sum over the board, divided by this.
constexpr int pool_divisor = sum_unit / coarse_unit;

constexpr int unit_of(int row) {
    if (row < coarse_rows) return coarse_unit;
    return row < first_factor_row ? sum_unit : factor_unit;
}

}  // namespace sebaris::ai::strong
