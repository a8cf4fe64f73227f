// Frozen: see "Editions" in docs/engine.md.
#include "candidate_moves.hpp"

#include <algorithm>

#include "network.hpp"

namespace sebaris::ai::edition1 {
namespace {

// The policy's own rows: where a move lies from the last, from the one before, and the situation.
constexpr int farthest = 6;
constexpr int bearing_count = (farthest + 1) * (farthest + 2) / 2;
constexpr int estimate_bands = 13;
constexpr int last_move_rows = pattern_rows;
constexpr int own_move_rows = last_move_rows + bearing_count;
constexpr int situation_rows = own_move_rows + bearing_count;
static_assert(situation_rows + (3 * estimate_bands) <= pattern_rows + other_rows);

/// A number for each offset between two cells, the same for its mirror images. The index is the
/// difference of the cells, plus `grid_area`.
constexpr auto bearings = [] {
    std::array<std::uint8_t, std::size_t{2} * grid_area> all{};
    all.fill(bearing_count - 1);
    for (int rows = -farthest; rows <= farthest; ++rows) {
        for (int columns = -farthest; columns <= farthest; ++columns) {
            const int longer = std::max({rows, -rows, columns, -columns});
            const int shorter = std::min(std::max(rows, -rows), std::max(columns, -columns));
            all[grid_area + (rows * grid_width) + columns] =
                static_cast<std::uint8_t>((longer * (longer + 1) / 2) + shorter);
        }
    }
    return all;
}();

/// The policy's row for what all moves share: the danger, and roughly who stands better.
int situation_row(Danger danger, Score estimate) {
    const int band =
        std::clamp((estimate / (score_unit * 2 / 3)) + (estimate_bands / 2), 0, estimate_bands - 1);
    return situation_rows + (static_cast<int>(danger) * estimate_bands) + band;
}

CandidateMoves unchecked_candidates(Position& position, FourSolver& fours) {
    const Color them = position.opponent();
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

CandidateMoves candidate_moves(Position& position, FourSolver& fours) {
    CandidateMoves candidates = unchecked_candidates(position, fours);
    if (position.lines().has_fouls(position.mover())) {
        for (const Cell cell : CellSet(candidates.cells)) {
            if (!position.is_legal(cell)) candidates.cells.erase(cell);
        }
    }
    return candidates;
}

void MoveQueue::fill(const Position& position, const CandidateMoves& candidates, Score estimate) {
    const Network& policy = policy_network();
    const int situation = situation_row(candidates.danger, estimate);
    count_ = 0;
    best_promise_ = INT32_MIN;

    for (const Cell cell : candidates.cells) {
        const int output = judge_move(
            policy, {situation, mover_row(position.crossing(cell, position.mover()).pattern()),
                     opponent_row(position.crossing(cell, position.opponent()).pattern()),
                     last_move_rows + bearings[grid_area + cell - position.last_move()],
                     own_move_rows + bearings[grid_area + cell - position.move_before_last()]});
        const int promise = output / (output_unit / promise_unit);

        best_promise_ = std::max(best_promise_, promise);
        keys_[count_++] = (promise * grid_area) + cell;
    }
}

MoveQueue::Item MoveQueue::pop() {
    // Most nodes take only a few moves, so entry each is cheaper than sorting all.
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

}  // namespace sebaris::ai::edition1
