// Positions for tests, drawn or spelled. A mistake in one throws.
#pragma once

#include <iosfwd>
#include <string_view>
#include <vector>

#include "sebaris/rules/game.hpp"

namespace sebaris {

// GoogleTest prints values through these.
std::ostream& operator<<(std::ostream& out, Point point);
std::ostream& operator<<(std::ostream& out, Move move);

namespace testing {

Point point(std::string_view text);
std::vector<Point> points(std::string_view text);
std::vector<Move> moves(std::string_view text);

/// The game after the moves in `text`.
Game game_after(std::string_view text, Variant variant = {});

/// Rows of `X` (black), `O` (white) and `.`, with the bottom left of the drawing on `corner`.
Board diagram(std::string_view drawing, std::string_view corner = "a1");

}  // namespace testing
}  // namespace sebaris
