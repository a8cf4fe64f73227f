// Walking along the four lines that cross at a point.
#pragma once

#include <array>
#include <optional>

#include "sebaris/rules/board.hpp"

namespace sebaris {

constexpr int five = 5;

struct Direction {
    int columns;
    int rows;
};

constexpr std::array<Direction, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

constexpr std::optional<Point> step(Point from, Direction direction, int steps) {
    return Point::at(from.column() + (direction.columns * steps),
                     from.row() + (direction.rows * steps));
}

/// An unbroken row of stones, as the steps from some point to its two ends.
struct Run {
    int first = 0;
    int last = 0;

    int length() const { return last - first + 1; }
};

/// The run through `point`, which counts as `color` whatever is on it.
inline Run run_through(const Board& board, Point point, Direction direction, Color color) {
    const auto has_stone = [&](int steps) {
        const auto other = step(point, direction, steps);
        return other && board.at(*other) == color;
    };

    Run run;
    while (has_stone(run.first - 1)) {
        --run.first;
    }
    while (has_stone(run.last + 1)) {
        ++run.last;
    }
    return run;
}

}  // namespace sebaris
