// Turning and mirroring a whole board.
#pragma once

#include "sebaris/rules/symmetry.hpp"

namespace sebaris::records {

/// About the middle of the board, which on an even one lies between points.
inline Point turned(Point point, Orientation orientation, BoardSize size) {
    const int last = size.lines() - 1;
    const auto [column, row] =
        orientation.of((2 * point.column()) - last, (2 * point.row()) - last);
    return *Point::at((column + last) / 2, (row + last) / 2);
}

}  // namespace sebaris::records
