#include "sebaris/learn/sparring.hpp"

#include <algorithm>
#include <variant>
#include <vector>

#include "effort.hpp"

namespace sebaris::learn {
namespace {

/// Those that were set up, and then those that were played, in their order.
std::vector<Move> stones_in_order(const Position& position, Color color) {
    const Line& history = position.history;
    std::vector<Move> stones;
    for (const Point point : Board(position.board.size()).free_points()) {
        if (std::ranges::find(history, Move(point)) == history.end()) stones.emplace_back(point);
    }
    stones.insert(stones.end(), history.begin(), history.end());

    std::erase_if(stones, [&](Move move) {
        return move.is_pass() || position.board.at(*move.point()) != color;
    });
    return stones;
}

}  // namespace

std::optional<Game> game_reaching(const Position& position) {
    const auto black = stones_in_order(position, Color::black);
    const auto white = stones_in_order(position, Color::white);
    if (black.size() != white.size() + (position.mover == Color::white ? 1 : 0)) {
        return std::nullopt;
    }

    std::vector<Move> moves;
    for (std::size_t turn = 0; turn < black.size(); ++turn) {
        moves.push_back(black[turn]);
        if (turn < white.size()) moves.push_back(white[turn]);
    }
    const auto game = Game::replay({.rule = position.rule, .size = position.board.size()}, moves);
    return game ? std::optional(*game) : std::nullopt;
}

std::optional<Move> sparring_move(const Position& position, const ai::Computer& computer,
                                  const ShouldStop& should_stop) {
    if (winner_of(position) || position.board.is_full()) return std::nullopt;

    if (const auto game = game_reaching(position); game && computer.level != Level::master) {
        if (const auto action = ai::act(computer, *game)) return std::get<Move>(*action);
    }

    const ai::Effort effort{.nodes = should_stop ? ai::unlimited_nodes : proof_nodes,
                            .should_stop = should_stop,
                            .wants_score = false};
    const auto best = ai::Engine(table_bytes).analyse(position, effort).candidates;
    return best.empty() ? Move::pass() : best.front().point;
}

}  // namespace sebaris::learn
