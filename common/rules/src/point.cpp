#include "sebaris/rules/point.hpp"

#include "sebaris/rules/notation.hpp"

namespace sebaris {

std::optional<Point> Point::parse(std::string_view text) {
    const auto move = parse_move(text);
    return move ? move->point() : std::nullopt;
}

std::string to_string(Point point) {
    return static_cast<char>('a' + point.column()) + std::to_string(point.row() + 1);
}

std::string to_string(Move move) {
    const auto point = move.point();
    return point ? to_string(*point) : "pass";
}

}  // namespace sebaris
