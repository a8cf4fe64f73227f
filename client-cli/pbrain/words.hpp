// The pieces of a line in the Gomocup protocol.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sebaris/rules/point.hpp"

namespace sebaris::pbrain {

using Words = std::vector<std::string>;

/// In lower case. Commas and white space, a carriage return included, all separate words.
Words words_of(std::string_view line);

std::optional<std::int64_t> parse_number(std::string_view word);
/// The point with these coordinates, if it is on the board.
std::optional<Point> parse_point(std::string_view x, std::string_view y, BoardSize size);

/// `x,y`, both from 0.
std::string coordinates_of(Point point);

}  // namespace sebaris::pbrain
