#include "position/lines.hpp"

namespace sebaris::ai {

Lines::Lines(const Board& board, Rule rule) : rule_(rule), size_(board.size()) {
    for (const Color color : colors) {
        goals_[color] = goal_of(traits().of(color));
        shape_lookups_[color] = &ShapeLookup::of(goals_[color]);
        crossing_lookups_[color] = &CrossingLookup::of(goals_[color]);
    }

    for (auto& direction : words_) {
        direction.fill(~std::uint64_t{0});
    }

    // Taking a colour's bit out of the wall leaves a stone of the other colour.
    for (const Point point : Board(size_).free_points()) {
        for (const Color color : colors) {
            if (board.at(point) != color) toggle(cell_of(point), color);
        }
    }
}

bool Lines::is_foul(Cell cell, Color color) const {
    const Shapes all = shapes(cell, color);
    if (crossing_lookup(color)[all].threat() == Threat::forbidden) return true;
    if (count_shapes(all, Shape::open_three, Shape::wide_three) < 2) return false;

    // Whether a three is real depends on other forbidden points, which the rules work out.
    Board board(size_);
    for (int row = 0; row < size_.lines(); ++row) {
        for (int column = 0; column < size_.lines(); ++column) {
            const Cell other = cell_at(column, row);
            const auto point = Point::at(column, row);
            if (!point || is_free(other)) continue;

            board.place(*point, has_stone(other, Color::black) ? Color::black : Color::white);
        }
    }

    const auto point = move_of(cell).point();
    return point && sebaris::is_forbidden(board, *point, color, rule_);
}

}  // namespace sebaris::ai
