// What both policies are told besides the stones: the situation, and where the last moves lie.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "network/evaluator.hpp"

namespace sebaris::ai {

constexpr int estimate_bands = 13;
constexpr int situation_count = 3 * estimate_bands;

/// A number for the danger together with roughly who stands better.
constexpr int situation_of(Danger danger, Score estimate) {
    const int band =
        std::clamp((estimate / (score_unit * 2 / 3)) + (estimate_bands / 2), 0, estimate_bands - 1);
    return (static_cast<int>(danger) * estimate_bands) + band;
}

constexpr int farthest_bearing = 6;
constexpr int bearing_count = (farthest_bearing + 1) * (farthest_bearing + 2) / 2;

/// The index is the difference of two cells, plus `grid_area`.
inline constexpr auto bearings = [] {
    std::array<std::uint8_t, std::size_t{2} * grid_area> all{};
    all.fill(bearing_count - 1);
    for (int rows = -farthest_bearing; rows <= farthest_bearing; ++rows) {
        for (int columns = -farthest_bearing; columns <= farthest_bearing; ++columns) {
            const int longer = std::max({rows, -rows, columns, -columns});
            const int shorter = std::min(std::max(rows, -rows), std::max(columns, -columns));
            all[grid_area + (rows * grid_width) + columns] =
                static_cast<std::uint8_t>((longer * (longer + 1) / 2) + shorter);
        }
    }
    return all;
}();

/// A number for the offset between two cells, the same for its mirror images.
constexpr int bearing_of(Cell cell, Cell from) {
    return bearings[grid_area + cell - from];
}

}  // namespace sebaris::ai
