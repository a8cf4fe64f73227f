// The strong network's layers, in the widest vector instructions that the processor has.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "network/strong/features.hpp"
#include "network/strong/weights.hpp"

namespace sebaris::ai::strong {

/// The trunk's state for one position. In each row, Black's half comes first.
struct Planes {
    /// For a board on which no cell counts for anything.
    explicit Planes(BoardSize size);

    /// Both colours' crossings at each cell of the grid, when the planes were last updated.
    std::array<std::uint32_t, grid_area> crossings{};

    /// Each cell's activation, in `coarse_unit`.
    std::array<Row, plane_area> cells;
    /// The weighted sum of each cell and its eight neighbours, less the threshold, in `sum_unit`.
    std::array<Row, plane_area> mixed;
    /// The sum of the cells on each line, less the threshold, in `coarse_unit`.
    std::array<Row, line_count> lines;

    Row cell_pool;
    /// Each row of the board's share of the pool of mixed cells.
    std::array<Row, plane_width> mixed_pools;
    int board_lines;
};

/// Every set gives exactly the same results. Outputs are in `sum_unit`.
struct Kernels {
    /// Brings the planes to the position of `features`, from any other on the same board.
    void (*update)(const Weights& weights, const Features& features, Planes& planes);
    /// Also writes the first hidden layer to `summary`, for the policy.
    int (*judge_position)(const Weights& weights, const Planes& planes, Color mover, int variant,
                          Row& summary);
    void (*judge_moves)(const Weights& weights, const Planes& planes, Color mover, int situation,
                        const Row& summary, std::span<const MoveFeatures> moves,
                        std::span<int> outputs);

    /// What the compiler's target always has: NEON, SIMD128, or plain arithmetic.
    static const Kernels& portable();
    static const Kernels& fastest();

private:
    static const Kernels& avx2();
};

}  // namespace sebaris::ai::strong
