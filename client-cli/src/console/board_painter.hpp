// Draws a board with its stones and marks. It knows no rules.
#pragma once

#include "console/canvas.hpp"
#include "console/page.hpp"

namespace sebaris::cli {

/// A point is two columns wide, which makes it about square. `corner` is the top left, where the
/// letters' row meets the numbers' column.
void paint_board(Canvas& canvas, Cell corner, const BoardView& view, Point cursor);

/// A stone on a scrap of board, three columns wide.
void paint_stone(Canvas& canvas, Cell at, Color color);

}  // namespace sebaris::cli
