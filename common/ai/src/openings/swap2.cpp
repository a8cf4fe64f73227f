// Swap2: placing stones that favour neither colour, and choosing between the colours.
#include <cstdlib>
#include <vector>

#include "openings/strategies.hpp"

namespace sebaris::ai {
namespace {

/// With less advantage than this for either colour, there is nothing to gain by choosing.
constexpr Score even_margin = 25;

/// A stone that only sets the scene: near the last, or else off the centre, where Black would be
/// too strong to even out.
Point scattered_stone(const Game& game, Random& random) {
    const BoardSize size = game.variant().size;
    const auto suits = [&](Point point) {
        if (game.ply() > 0) return distance(cell_of(point), cell_of(game.moves().back())) <= 3;

        const int steps_out = distance(cell_of(point), cell_of(Point::centre(size)));
        return steps_out >= size.lines() / 5 && steps_out <= size.lines() / 3;
    };

    std::vector<Point> points = legal_points(game);
    std::erase_if(points, [&](Point point) { return !suits(point); });
    return points[random.below(static_cast<int>(points.size()))];
}

}  // namespace

GameAction swap2_strategy(const Game& game, Appraiser& appraiser, Random& random) {
    if (game.due().is_opening_stone()) {
        if (game.ply() + 1 < game.opening_plies()) return scattered_stone(game, random);
        return appraiser.rank(legal_points(game), 1, evenest).front().point;
    }

    const Score for_black = appraiser.for_black();
    const bool may_place_two = !game.objection_to(Choice::place_two);
    if (may_place_two && std::abs(for_black) < even_margin) return Choice::place_two;
    return better_color(for_black);
}

}  // namespace sebaris::ai
