// The answer to `SWAP2BOARD`: stones to place, a move as White, or `SWAP`.
#include "brain.hpp"

namespace sebaris::pbrain {

std::string Brain::swap2_after(const Stones& stones) {
    if (!stones.empty() && stones.size() != 3 && stones.size() != 5) {
        return error("SWAP2BOARD needs 0, 3 or 5 stones");
    }

    std::vector<Move> moves;
    for (const Stone stone : stones) {
        moves.emplace_back(stone.point);
    }
    const Variant variant{
        .rule = limits_.rule(), .opening = Opening::swap2, .size = size_.value_or(BoardSize())};
    auto game = Game::replay(variant, moves, std::vector(stones.size() / 5, Choice::place_two));
    if (!game) return error("the opening is not legal");

    const Seat seat = game->seat_to_act();
    thinker_.open(*game, limits_, asked_at_ + limits_.time_for_move());

    std::string placed;
    stones_.clear();
    for (const Move move : game->moves()) {
        const Point point = move.point().value_or(Point::centre(variant.size));
        const Color color = stones_.size() % 2 == 0 ? Color::black : Color::white;
        if (stones_.size() >= stones.size()) placed += ' ' + coordinates_of(point);
        stones_.push_back({.point = point, .is_own = color == game->color_of(seat)});
    }

    if (placed.empty() && game->color_of(seat) == Color::white) return move_after(stones_);

    limits_.spend(std::chrono::ceil<std::chrono::milliseconds>(Clock::now() - asked_at_));
    return placed.empty() ? "SWAP" : placed.substr(1);
}

}  // namespace sebaris::pbrain
