// Threats, named as the strategy tips name them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sebaris/rules/board.hpp"
#include "sebaris/rules/names.hpp"

namespace sebaris::learn {

/// Weakest first. A three is open, split or not, when a legal move makes an open four of it.
enum class Shape : std::uint8_t {
    open_three,
    double_three,
    four,
    four_three,
    double_four,
    open_four,
    five,
};
Names names_of(Shape);

struct Threat {
    Color color = Color::black;
    Shape shape = Shape::open_three;
    std::vector<Point> stones;
    /// Where a four becomes five, and where a three becomes an open four.
    std::vector<Point> completions;

    friend bool operator==(const Threat&, const Threat&) = default;
};

/// What a stone of `color` makes on `point`, which is free or holds it already. A foul makes
/// nothing.
std::optional<Threat> threat_made_by(const Board& board, Point point, Color color, Rule rule);

/// The threats of both colours, the strongest first. Lines that cross at a stone count as one.
std::vector<Threat> threats_on(const Board& board, Rule rule);

/// A free point on which one more stone would make a threat.
struct Prospect {
    Point point;
    Shape shape;

    friend bool operator==(const Prospect&, const Prospect&) = default;
};

/// By column and then row.
std::vector<Prospect> prospects_of(const Board& board, Color color, Rule rule);

}  // namespace sebaris::learn
