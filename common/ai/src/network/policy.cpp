#include "network/policy.hpp"

#include <algorithm>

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

}  // namespace

int situation_row(Danger danger, Score estimate) {
    const int band =
        std::clamp((estimate / (score_unit * 2 / 3)) + (estimate_bands / 2), 0, estimate_bands - 1);
    return situation_rows + (static_cast<int>(danger) * estimate_bands) + band;
}

MoveFeatures features_of(const Position& position, Cell cell) {
    const auto row = [](int index) { return static_cast<std::uint16_t>(index); };
    return {row(mover_row(position.crossing(cell, position.mover()).pattern())),
            row(opponent_row(position.crossing(cell, position.opponent()).pattern())),
            row(last_move_rows + bearings[grid_area + cell - position.last_move()]),
            row(own_move_rows + bearings[grid_area + cell - position.move_before_last()])};
}

}  // namespace sebaris::ai
