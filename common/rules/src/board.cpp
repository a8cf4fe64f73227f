#include "sebaris/rules/board.hpp"

#include <algorithm>

#include "line.hpp"

namespace sebaris {
namespace {

bool wins(Run run, Color color, Rule rule) {
    return traits_of(rule).of(color).overline_wins ? run.length() >= five : run.length() == five;
}

}  // namespace

bool Board::place(Point point, Color color) {
    if (!is_free(point)) return false;

    cells_[index_of(point)] = color == Color::black ? Cell::black : Cell::white;
    ++stone_count_;
    return true;
}

void Board::remove(Point point) {
    if (!at(point)) return;

    cells_[index_of(point)] = Cell::empty;
    --stone_count_;
}

std::vector<Point> Board::free_points() const {
    std::vector<Point> points;
    for (int column = 0; column < size_.lines(); ++column) {
        for (int row = 0; row < size_.lines(); ++row) {
            const auto point = Point::at(column, row);
            if (point && !at(*point)) points.push_back(*point);
        }
    }
    return points;
}

std::vector<Point> winning_line(const Board& board, Point point, Color color, Rule rule) {
    std::vector<Point> line;
    for (const Direction direction : directions) {
        const Run run = run_through(board, point, direction, color);
        if (!wins(run, color, rule)) continue;

        for (int steps = run.first; steps <= run.last; ++steps) {
            if (const auto stone = step(point, direction, steps)) line.push_back(*stone);
        }
    }

    std::ranges::sort(line);
    line.erase(std::ranges::unique(line).begin(), line.end());
    return line;
}

bool is_forbidden(const Board& board, Point point, Color color, Rule rule) {
    return traits_of(rule).of(color).has_fouls && renju_foul(board, point);
}

std::vector<Point> forbidden_points(const Board& board, Color color, Rule rule) {
    if (!traits_of(rule).of(color).has_fouls) return {};

    std::vector<Point> points = board.free_points();
    std::erase_if(points, [&](Point point) { return !renju_foul(board, point); });
    return points;
}

}  // namespace sebaris
