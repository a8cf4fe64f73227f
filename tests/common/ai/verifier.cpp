#include "verifier.hpp"

#include <algorithm>
#include <vector>

#include "sebaris/ai/solver.hpp"

namespace sebaris::ai {
namespace {

constexpr std::uint64_t hint_nodes = 20'000;

std::vector<Move> legal_moves(const Game& game) {
    const std::vector<Point> points = game.board().free_points();
    std::vector<Move> moves(points.begin(), points.end());
    moves.push_back(Move::pass());

    std::erase_if(moves, [&](Move move) { return game.objection_to(move).has_value(); });
    return moves;
}

std::vector<Point> five_points(const Game& game, Color color) {
    std::vector<Point> points = game.board().free_points();
    std::erase_if(points, [&](Point point) {
        return winning_line(game.board(), point, color, game.variant().rule).empty();
    });
    return points;
}

bool wins_by_force(Game& game) {
    if (game.outcome()) return false;
    if (!five_points(game, game.next_stone()).empty()) return true;

    const Solution hint = solve(game, hint_nodes);
    if (hint.verdict != Verdict::win || !game.play(hint.line.front())) return false;

    const bool has_won = loses_by_force(game);
    game.undo();
    return has_won;
}

}  // namespace

bool loses_by_force(Game& game) {
    if (const auto& outcome = game.outcome()) return outcome->winner.has_value();
    if (!five_points(game, game.next_stone()).empty()) return false;

    // A stone cannot unmake the other side's five except by taking its point.
    const std::vector<Point> fives = five_points(game, opposite(game.next_stone()));
    if (fives.size() > 1) return true;

    const auto is_refuted = [&](Move move) {
        if (!game.play(move)) return true;

        const bool has_lost = wins_by_force(game);
        game.undo();
        return has_lost;
    };
    return fives.empty() ? std::ranges::all_of(legal_moves(game), is_refuted)
                         : is_refuted(fives[0]);
}

}  // namespace sebaris::ai
