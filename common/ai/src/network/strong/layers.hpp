// The strong network's arithmetic, written once and compiled for each set of instructions.
#pragma once

#include <bit>
#include <cstddef>

#include "network/strong/kernels.hpp"
#include "network/strong/lanes.hpp"

namespace sebaris::ai::strong::SEBARIS_INSTRUCTIONS {

/// How many steps of a loop over rows to write out. Given several in a run, V8 loads all their rows
/// before it adds any, and most of them then wait on the stack.
constexpr int unrolled([[maybe_unused]] int steps) {
#ifdef __wasm__
    return 1;
#else
    return steps;
#endif
}

/// Clips a sum that is in `unit`.
[[gnu::always_inline]] inline Lanes activate(const Lanes& sum, int unit = sum_unit) {
    return sum.at_least(0).at_most((activation_limit * unit) - 1);
}

/// A mixed cell's activation in `coarse_unit`, before it is clipped.
[[gnu::always_inline]] inline Lanes coarsen(const Lanes& mixed) {
    return mixed.at_least(0).divided_by<sum_unit / coarse_unit>();
}

[[gnu::always_inline]] inline Lanes dense(const Weights& weights, Section layer,
                                          const Lanes& activations) {
    return activations.through(&weights[layer.first]);
}

inline void pool_row(Planes& planes, int row) {
    const Row* const first = &planes.mixed[(row * plane_width) + 1];
    Lanes sum = Lanes::all(0);
#pragma GCC unroll unrolled(3)
    for (const Row& cell : std::span(first, planes.board_lines)) {
        sum = sum + coarsen(Lanes::of(cell));
    }
    sum.store(planes.mixed_pools[row]);
}

/// Compares the whole board, which is quicker than following the moves and their undoing.
inline CellSet changed_cells(const Prospects& prospects, Planes& planes) {
    static_assert(std::endian::native == std::endian::little && offsetof(Prospect, crossing) == 2);
    const int lines = planes.board_lines;
    CellSet changed;

    for (int row = 0; row < lines; ++row) {
        unsigned same = 0;
        for (int column = 0; column < lines; column += vector_words) {
            const Cell cell = cell_at(column, row);
            const Words now = (words_at(&prospects[Color::black][cell]) >> 16) |
                              (words_at(&prospects[Color::white][cell]) & 0xffff0000);
            same |= equal_words(now, words_at(&planes.crossings[cell])) << column;
            std::memcpy(&planes.crossings[cell], &now, sizeof now);
        }
        changed.insert_run(cell_at(0, row), ~same & ((1U << lines) - 1));
    }
    return changed;
}

/// Adds `change` at four steps from the cell that is `plane_width + 1` on from `corner`.
/// WebAssembly folds an offset into an instruction only if it is not negative.
[[gnu::always_inline]] inline void add_around(Row* corner, const std::array<int, 4>& ways,
                                              const Lanes& change) {
#pragma GCC unroll 4
    for (const int step : ways) {
        change.add_to(corner[plane_width + 1 + step]);
    }
}

/// Mixing is exact, so adding a cell's change gives the same as summing afresh.
inline void update(const Weights& weights, const Features& features, Planes& planes) {
    // All the weights are asked for first, so that the waits for them overlap.
    std::array<CellFeatures, most_moves_to_judge> cells;
    std::size_t count = 0;
    for (const Cell cell : changed_cells(features.prospects(), planes)) {
        cells[count] = features.of_cell(cell);
        __builtin_prefetch(&weights[cell_patterns[cells[count].black]]);
        __builtin_prefetch(&weights[cell_patterns[cells[count].white]]);
        ++count;
    }

    Lanes cell_pool = Lanes::of(planes.cell_pool);
    unsigned stale_rows = 0;
    for (const auto [spot, black, white] : std::span(cells).first(count)) {
        const Lanes sum = Lanes::of(weights[cell_patterns[black]]) +
                          Lanes::seen_by(Color::white, weights[cell_patterns[white]]);
        const Lanes now = sum.at_least(0);
        const Lanes change = now - Lanes::of(planes.cells[spot]);
        now.store(planes.cells[spot]);
        cell_pool = cell_pool + change;

        Row* const corner = &planes.mixed[spot - plane_width - 1];
        (change * Lanes::of(weights[mixing[0]])).add_to(corner[plane_width + 1]);
        add_around(corner, side_steps, change * Lanes::of(weights[mixing[1]]));
        add_around(corner, corner_steps, change * Lanes::of(weights[mixing[2]]));

        const auto lines = lines_through[spot];
#pragma GCC unroll 4
        for (const int line : lines) {
            change.add_to(planes.lines[line]);
        }
        stale_rows |= 7U << (lines[0] - 1);
    }

    cell_pool.store(planes.cell_pool);
    stale_rows &= (2U << planes.board_lines) - 2;
    for (; stale_rows != 0; stale_rows &= stale_rows - 1) {
        pool_row(planes, std::countr_zero(stale_rows));
    }
}

inline int judge_position(const Weights& weights, const Planes& planes, Color mover, int variant,
                          Row& summary) {
    Lanes mixed_pool = Lanes::all(0);
    for (const Row& share : std::span(planes.mixed_pools).subspan(1, planes.board_lines)) {
        mixed_pool = mixed_pool + Lanes::seen_by(mover, share);
    }

    const Lanes first =
        activate(Lanes::of(weights[variant_biases[variant]]) +
                 dense(weights, from_cell_pool, activate(Lanes::seen_by(mover, planes.cell_pool))) +
                 dense(weights, from_mixed_pool, activate(mixed_pool)));
    first.store(summary);

    const Lanes second =
        activate(Lanes::of(weights[second_bias[0]]) + dense(weights, second_layer, first));
    return second.weighed_by(Lanes::of(weights[value_output[0]]));
}

inline void judge_moves(const Weights& weights, const Planes& planes, Color mover, int situation,
                        const Row& summary, std::span<const MoveFeatures> moves,
                        std::span<int> outputs) {
    const Lanes shared = Lanes::of(weights[situation_biases[situation]]) +
                         dense(weights, board_to_policy, Lanes::of(summary));

    for (std::size_t index = 0; index < moves.size(); ++index) {
        const MoveFeatures& move = moves[index];
        Lanes rows = Lanes::all(0);
#pragma GCC unroll unrolled(12)
        for (const int row : move.rows) {
            rows = rows + Lanes::of(weights[row]);
        }

        const Lanes mixed = Lanes::seen_by(mover, planes.mixed[move.spot]);
        Lanes sum = shared + (rows * Lanes::all(sum_unit / coarse_unit)) +
                    (activate(mixed).divided_by<sum_unit / coarse_unit>() *
                     Lanes::of(weights[mixed_to_policy[0]]));
#pragma GCC unroll unrolled(4)
        for (int way = 0; way < direction_count; ++way) {
            const Lanes line = Lanes::seen_by(mover, planes.lines[lines_through[move.spot][way]]);
            sum = sum +
                  (activate(line, coarse_unit) * Lanes::of(weights[line_gates[move.gates[way]]]));
        }
        outputs[index] = activate(sum).weighed_by(Lanes::of(weights[policy_output[0]]));
    }
}

constexpr Kernels kernels{
    .update = update, .judge_position = judge_position, .judge_moves = judge_moves};

}  // namespace sebaris::ai::strong::SEBARIS_INSTRUCTIONS
