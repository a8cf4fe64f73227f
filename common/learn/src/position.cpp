#include "sebaris/learn/position.hpp"

#include "sebaris/learn/threats.hpp"

namespace sebaris::learn {

std::optional<Color> winner_of(const Position& position) {
    std::optional<Color> winner;
    for (const Threat& threat : threats_on(position.board, position.rule)) {
        if (threat.shape == Shape::five && winner != opposite(position.mover))
            winner = threat.color;
    }
    return winner;
}

std::optional<Illegal> objection_to(const Position& position, Point point) {
    if (winner_of(position)) return Illegal::game_over;
    if (!point.is_on(position.board.size())) return Illegal::off_board;
    if (position.board.at(point)) return Illegal::occupied;
    if (is_forbidden(position.board, point, position.mover, position.rule)) {
        return Illegal::forbidden_point;
    }
    return std::nullopt;
}

Position after(Position position, Move move) {
    if (const auto point = move.point()) position.board.place(*point, position.mover);
    position.mover = opposite(position.mover);
    position.history.push_back(move);
    return position;
}

}  // namespace sebaris::learn
