#include "options.hpp"

#include <algorithm>
#include <cstdlib>

namespace sebaris::ai {
namespace {

// The policy's own rows: where a move lies from the last, from the one before, and the situation.
constexpr int farthest = 6;
constexpr int bearing_count = (farthest + 1) * (farthest + 2) / 2;
constexpr int estimate_bands = 13;
constexpr int last_move_rows = pattern_rows;
constexpr int own_move_rows = last_move_rows + bearing_count;
constexpr int situation_rows = own_move_rows + bearing_count;
static_assert(situation_rows + (3 * estimate_bands) <= pattern_rows + other_rows);

/// A number for each way that two cells can lie, mirror images apart, by the difference of the two.
constexpr auto bearings = [] {
    std::array<std::uint8_t, std::size_t{2} * grid_area> table{};
    table.fill(bearing_count - 1);
    for (int rows = -farthest; rows <= farthest; ++rows) {
        for (int columns = -farthest; columns <= farthest; ++columns) {
            const int longer = std::max({rows, -rows, columns, -columns});
            const int shorter = std::min(std::max(rows, -rows), std::max(columns, -columns));
            table[grid_area + (rows * grid_width) + columns] =
                static_cast<std::uint8_t>((longer * (longer + 1) / 2) + shorter);
        }
    }
    return table;
}();

Options unchecked_options(Position& position, FourSolver& fours) {
    const Color them = position.waiter();
    if (position.count(them, Threat::open_four) > 0 &&
        !position.lines().is_forbidden(position.find(them, Threat::open_four), them)) {
        return {.cells = answers_to_three(position), .danger = Danger::open_four};
    }
    if (fours.wins(them, hasty_fours)) {
        return {.cells = fours.possible_defences(), .danger = Danger::fours};
    }
    return {.cells = position.lively_cells()};
}

}  // namespace

Options options_in(Position& position, FourSolver& fours) {
    Options options = unchecked_options(position, fours);
    if (position.lines().has_fouls(position.mover())) {
        for (const Cell cell : CellSet(options.cells)) {
            if (!position.is_legal(cell)) options.cells.erase(cell);
        }
    }
    return options;
}

int situation_row(Danger danger, Score estimate) {
    const int band =
        std::clamp((estimate / (score_unit * 2 / 3)) + (estimate_bands / 2), 0, estimate_bands - 1);
    return situation_rows + (static_cast<int>(danger) * estimate_bands) + band;
}

MoveFeatures features_of(const Position& position, Cell cell) {
    const auto row = [](int index) { return static_cast<std::uint16_t>(index); };
    return {row(mover_row(position.crossing(cell, position.mover()).pattern())),
            row(waiter_row(position.crossing(cell, position.waiter()).pattern())),
            row(last_move_rows + bearings[grid_area + cell - position.last_move()]),
            row(own_move_rows + bearings[grid_area + cell - position.move_before_last()])};
}

void MoveQueue::fill(const Position& position, const Options& options, Score estimate,
                     const Network& policy, const Kernels& kernels) {
    std::array<MoveFeatures, capacity> features;
    std::array<int, capacity> outputs;
    int count = 0;
    for (const Cell cell : options.cells) {
        features[count] = features_of(position, cell);
        keys_[count++] = cell;
    }
    kernels.judge_moves(policy, situation_row(options.danger, estimate),
                        std::span(features).first(count), outputs);

    int best_promise = INT32_MIN;
    for (int index = 0; index < count; ++index) {
        const int promise = outputs[index] / (row_unit * output_unit / promise_unit);
        best_promise = std::max(best_promise, promise);
        keys_[index] += promise * grid_area;
    }
    count_ = count;
    best_promise_ = best_promise;
}

MoveQueue::Item MoveQueue::pop() {
    // Most nodes take only a few moves, so finding each is cheaper than sorting all.
    int best = 0;
    int key = keys_[0];
    for (int index = 1; index < count_; ++index) {
        best = keys_[index] > key ? index : best;
        key = std::max(key, keys_[index]);
    }
    keys_[best] = keys_[--count_];

    const Cell cell = key & (grid_area - 1);
    return {.cell = cell, .doubt = best_promise_ - ((key - cell) / grid_area)};
}

}  // namespace sebaris::ai
