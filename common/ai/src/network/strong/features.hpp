// What the strong network is told about a position. The engine and the trainer both read it here.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "network/strong/layout.hpp"

namespace sebaris::ai::strong {

/// A cell's index in the network's planes, which have a margin of one cell and no more.
using Spot = std::uint16_t;

constexpr int plane_width = BoardSize::largest + 2;
constexpr int plane_area = plane_width * plane_width;

constexpr Spot spot_at(int column, int row) {
    return static_cast<Spot>(((row + 1) * plane_width) + column + 1);
}

constexpr Spot spot_of(Cell cell) {
    return spot_at(column_of(cell) - reach, row_of(cell) - reach);
}

constexpr std::array<int, 4> side_steps{-plane_width, -1, 1, plane_width};
constexpr std::array<int, 4> corner_steps{-plane_width - 1, -plane_width + 1, plane_width - 1,
                                          plane_width + 1};

constexpr int line_count = 6 * plane_width;

/// The numbers of the four lines through each spot, in the order of `steps`.
inline constexpr auto lines_through = [] {
    std::array<std::array<std::uint8_t, direction_count>, plane_area> all{};
    for (int spot = 0; spot < plane_area; ++spot) {
        const int column = spot % plane_width;
        const int row = spot / plane_width;
        all[spot] = {static_cast<std::uint8_t>(row),
                     static_cast<std::uint8_t>(plane_width + column),
                     static_cast<std::uint8_t>((3 * plane_width) + column - row),
                     static_cast<std::uint8_t>((4 * plane_width) + column + row)};
    }
    return all;
}();

/// A point that may be forbidden has the pattern 0. It is told by its threat instead, whose number
/// no pattern has.
constexpr int pattern_of(Crossing crossing) {
    return std::max(crossing.pattern(), static_cast<int>(crossing.threat()));
}

struct CellFeatures {
    Spot spot;
    /// Indexes into a section of patterns.
    std::uint16_t black;
    std::uint16_t white;
};

struct MoveFeatures {
    Spot spot;
    /// Both colours' patterns, their views along each line, and two bearings.
    std::array<std::uint16_t, 4 + (2 * direction_count)> rows;
    /// Indexes into `line_gates`.
    std::array<std::uint8_t, direction_count> gates;
};

class Features {
public:
    explicit Features(const Position& position) : position_(&position) {
        for (const Color color : colors) {
            first_pattern_[color] = position.lines().has_fouls(color) ? pattern_count : 0;
        }
    }

    /// An index into `variant_biases`.
    int variant() const {
        const Lines& lines = position_->lines();
        if (lines.has_fouls(position_->mover())) return 2;
        if (lines.has_fouls(position_->opponent())) return 3;
        return lines.minds_overlines() ? 1 : 0;
    }

    const Prospects& prospects() const { return position_->prospects(); }

    CellFeatures of_cell(Cell cell) const {
        return {.spot = spot_of(cell),
                .black = narrow(pattern(cell, Color::black)),
                .white = narrow(pattern(cell, Color::white))};
    }

    /// Whether neither colour would make anything there. Such a cell adds nothing to the planes.
    bool is_blank(CellFeatures cell) const {
        return cell.black == first_pattern_[Color::black] &&
               cell.white == first_pattern_[Color::white];
    }

    void describe_move(Cell cell, MoveFeatures& move) const {
        const Color us = position_->mover();
        const Color them = position_->opponent();
        move.spot = spot_of(cell);
        move.rows[0] = narrow(mover_patterns[pattern(cell, us)]);
        move.rows[1] = narrow(opponent_patterns[pattern(cell, them)]);
        move.rows[2] = narrow(last_move_bearings[bearing_of(cell, position_->last_move())]);
        move.rows[3] = narrow(own_move_bearings[bearing_of(cell, position_->move_before_last())]);

        const Shapes ours = position_->shapes(cell, us);
        const Shapes theirs = position_->shapes(cell, them);
#pragma GCC unroll 4
        for (int direction = 0; direction < direction_count; ++direction) {
            const Views views(position_->lines().window(cell, direction));
            move.rows[4 + (2 * direction)] = narrow(mover_views[views[us]]);
            move.rows[5 + (2 * direction)] = narrow(opponent_views[views[them]]);
            move.gates[direction] = static_cast<std::uint8_t>(
                (static_cast<int>(shape_in(ours, direction)) * shape_count) +
                static_cast<int>(shape_in(theirs, direction)));
        }
    }

private:
    static std::uint16_t narrow(int index) { return static_cast<std::uint16_t>(index); }

    int pattern(Cell cell, Color color) const {
        return first_pattern_[color] + pattern_of(position_->crossing(cell, color));
    }

    const Position* position_;
    ByColor<int> first_pattern_;
};

}  // namespace sebaris::ai::strong
