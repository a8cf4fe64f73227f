// Which points are alike, because the stones look the same from each.
#pragma once

#include <array>
#include <vector>

#include "sebaris/rules/board.hpp"

namespace sebaris {

/// One of the eight ways to turn or mirror a square.
struct Orientation {
    bool swaps_axes = false;
    int column_sign = 1;
    int row_sign = 1;

    /// Where a step of so many columns and rows leads instead.
    constexpr std::array<int, 2> of(int columns, int rows) const {
        return {column_sign * (swaps_axes ? rows : columns),
                row_sign * (swaps_axes ? columns : rows)};
    }
};

/// The first leaves everything as it is.
inline constexpr auto orientations = std::to_array<Orientation>({
    {.swaps_axes = false, .column_sign = 1, .row_sign = 1},
    {.swaps_axes = false, .column_sign = -1, .row_sign = 1},
    {.swaps_axes = false, .column_sign = 1, .row_sign = -1},
    {.swaps_axes = false, .column_sign = -1, .row_sign = -1},
    {.swaps_axes = true, .column_sign = 1, .row_sign = 1},
    {.swaps_axes = true, .column_sign = -1, .row_sign = 1},
    {.swaps_axes = true, .column_sign = 1, .row_sign = -1},
    {.swaps_axes = true, .column_sign = -1, .row_sign = -1},
});

/// About the middle of the board, which on an even one lies between points.
constexpr Point turned(Point point, Orientation orientation, BoardSize size = {}) {
    const int last = size.lines() - 1;
    const auto [column, row] =
        orientation.of((2 * point.column()) - last, (2 * point.row()) - last);
    return Point::at((column + last) / 2, (row + last) / 2).value_or(point);
}

/// The turns and mirrorings that bring each stone onto one of its own colour. They are about the
/// middle of the stones, which need not be the board's centre, nor even a point.
class Symmetry {
public:
    explicit Symmetry(const Board& board);

    /// `point`, and the points of the board that are symmetric to it, by column and then row.
    std::vector<Point> points_like(Point point) const;

    /// The first of each set of free points that are alike, by column and then row.
    std::vector<Point> distinct_points() const;

private:
    struct Motion {
        Orientation orientation;
        int columns = 0;
        int rows = 0;

        std::optional<Point> of(Point point) const;
    };

    Board board_;
    std::vector<Motion> motions_;
};

}  // namespace sebaris
