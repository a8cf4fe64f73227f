#include "sebaris/testing/boards.hpp"

#include <ostream>
#include <sstream>
#include <stdexcept>
#include <string>

#include "sebaris/rules/notation.hpp"

namespace sebaris {

std::ostream& operator<<(std::ostream& out, Point point) {
    return out << to_string(point);
}

std::ostream& operator<<(std::ostream& out, Move move) {
    return out << to_string(move);
}

namespace testing {

Point point(std::string_view text) {
    return Point::parse(text).value();
}

std::vector<Move> moves(std::string_view text) {
    auto parsed = parse_moves(text);
    if (!parsed) throw std::invalid_argument("not a move: " + parsed.error().text);
    return *parsed;
}

std::vector<Point> points(std::string_view text) {
    std::vector<Point> parsed;
    for (const Move move : moves(text)) {
        parsed.push_back(move.point().value());
    }
    return parsed;
}

Game game_after(std::string_view text, Variant variant) {
    auto game = Game::replay(variant, moves(text));
    if (!game) throw std::invalid_argument("illegal move: " + to_string(game.error().move));
    return *game;
}

Board diagram(std::string_view drawing, std::string_view corner) {
    std::vector<std::string> rows;
    std::istringstream lines{std::string(drawing)};
    for (std::string line; std::getline(lines, line);) {
        std::erase(line, ' ');
        if (!line.empty()) rows.insert(rows.begin(), line);
    }

    Board board;
    const Point origin = point(corner);
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < std::ssize(rows[row]); ++column) {
            const char mark = rows[row][column];
            if (mark != 'X' && mark != 'O') continue;
            board.place(Point::at(origin.column() + column, origin.row() + row).value(),
                        mark == 'X' ? Color::black : Color::white);
        }
    }
    return board;
}

}  // namespace testing
}  // namespace sebaris
