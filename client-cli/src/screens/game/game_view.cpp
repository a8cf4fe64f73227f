#include "screens/game/game_view.hpp"

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/text/openings.hpp"
#include "sebaris/cli/text/wording.hpp"
#include "sebaris/rules/symmetry.hpp"

namespace sebaris::cli {
namespace {

std::vector<Point> allowed_square(const Game& game) {
    const auto reach = game.due().reach;
    if (!reach) return {};

    std::vector<Point> points;
    const int centre = Point::centre(game.variant().size).row();
    for (int column = centre - *reach; column <= centre + *reach; ++column) {
        for (int row = centre - *reach; row <= centre + *reach; ++row) {
            if (const auto point = Point::at(column, row)) points.push_back(*point);
        }
    }
    return points;
}

OpeningView opening_view_of(const Game& game, const std::vector<Point>& draft) {
    if (game.due().is_pick()) return {.proposed = game.decisions().proposed};

    OpeningView view{.square = allowed_square(game), .proposed = draft};
    for (const Point point : draft) {
        for (const Point like : Symmetry(game.board()).points_like(point)) {
            if (like != point) view.ruled_out.push_back(like);
        }
    }
    return view;
}

}  // namespace

BoardView view_of(const Game& game, const std::vector<Point>& draft) {
    BoardView view{.board = game.board(),
                   .moves = game.moves(),
                   .forbidden = game.forbidden_points(),
                   .opening = opening_view_of(game, draft)};
    if (game.outcome()) view.winning_line = game.outcome()->line;
    return view;
}

void announce(Console& console, const std::string& actor, const Answer& answer) {
    const std::string description = describe_answer(actor, answer);
    if (is_plain_stone(answer)) {
        console.narrate(description);
    } else {
        console.log({description});
    }
}

Line result_line(std::optional<Color> winner, std::string_view reason, std::optional<Color> mine) {
    const std::string result = describe_result(winner, reason);
    if (!winner || !mine) return {result, Tone::heading};
    if (winner == mine) return {phrase::result_you_win() + " " + result, Tone::good};
    return {phrase::you_lose() + " " + result, Tone::notice};
}

}  // namespace sebaris::cli
