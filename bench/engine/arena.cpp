#include "arena.hpp"

#include <algorithm>

namespace sebaris::ai::bench {
namespace {

constexpr std::size_t table_bytes = std::size_t{1} << 20;
/// Games that last longer are nearly all drawn, and cost the most.
constexpr std::size_t longest_game = 100;
constexpr Score most_opening_advantage = 220;
constexpr std::uint64_t opening_nodes = 1000;
constexpr int exploring_percent = 6;
constexpr int most_usual_moves = 4;

}  // namespace

Arena::Arena(std::uint64_t seed, Variant variant)
    : variant_(variant),
      random_(seed),
      tables_{{TranspositionTable(table_bytes), TranspositionTable(table_bytes)}} {}

Position Arena::position_after(const std::vector<Cell>& cells) const {
    Position position{Game(variant_)};
    for (const Cell cell : cells) {
        position.play(cell);
    }
    return position;
}

std::vector<Cell> Arena::random_opening() {
    const int lines = variant_.size.lines();
    const int width = random_.between(4, smallest_size);
    const int left = random_.between(0, lines - width);
    const int bottom = random_.between(0, lines - width);

    std::vector<Cell> opening;
    for (const std::size_t stones = random_.between(2, 7); opening.size() < stones;) {
        const int column = left + random_.below(width);
        const Cell cell = cell_at(column, bottom + random_.below(width));
        if (std::ranges::find(opening, cell) == opening.end()) opening.push_back(cell);
    }
    return opening;
}

std::vector<Cell> Arena::balanced_opening(const Contestant& judge) {
    // The bar drops with each try, because an untrained judge may find nothing even.
    for (Score bar = most_opening_advantage;; ++bar) {
        std::vector<Cell> opening = random_opening();
        Position position = position_after(opening);
        Search search(position, tables_[Color::black], judge.parameters);
        if (std::abs(search.estimate()) > bar) continue;

        search.allow(opening_nodes, {});
        if (std::abs(choose_move(search, {.wants_score = true}).score) <= bar) return opening;
    }
}

Cell Arena::plausible_move(Search& search) {
    MoveQueue queue;
    search.rank(candidate_moves(search.position(), search.fours()), search.estimate(), queue);

    Cell cell = no_cell;
    for (int left = 1 + random_.below(12); left > 0 && !queue.empty(); --left) {
        cell = queue.pop().cell;
    }
    return cell;
}

RootResult Arena::think(Search& search, const Contestant& player, RootRequest request) {
    const Milliseconds start = processor_time();
    const Milliseconds longest = player.time * (player.is_paced ? most_usual_moves : 1);
    search.allow(player.nodes, longest > Milliseconds() ? stop_after(longest) : nullptr);
    if (player.is_paced) {
        request.has_spent = [&](int percent) {
            return processor_time() - start >= player.time * percent / 100;
        };
    }

    const RootResult result = choose_move(search, request);
    times_[search.position().mover()] += processor_time() - start;
    return result;
}

PlayedGame Arena::play(const std::vector<Cell>& opening, const ByColor<Contestant>& players,
                       Purpose purpose) {
    PlayedGame game{.variant = variant_};
    for (const Cell cell : opening) {
        game.steps.push_back({.played = cell});
    }
    for (const Color color : colors) {
        tables_[color].clear();
        times_[color] = {};
    }

    const ByColor<std::shared_ptr<History>> histories{
        {std::make_shared<History>(), std::make_shared<History>()}};
    Position position = position_after(opening);
    while (!game.winner && game.steps.size() < longest_game) {
        const Color mover = position.mover();
        const bool is_forced = position.count(position.opponent(), Threat::five) > 0;
        const bool is_training = purpose == Purpose::training;

        tables_[mover].age();
        Search search(position, tables_[mover], players[mover].parameters, histories[mover]);
        const RootResult result =
            think(search, players[mover], {.wants_score = is_training && !is_forced});

        Step step{.played = result.move, .best = result.move, .score = result.score};
        if (is_forced && !is_win(result.score)) {
            step.best = no_cell;
        } else if (is_training && !is_decided(result.score) && random_.chance(exploring_percent)) {
            if (const Cell cell = plausible_move(search); cell != no_cell) step.played = cell;
        }

        if (result.score >= win_at(position.ply() + 5)) game.winner = mover;
        game.steps.push_back(step);
        position.play(step.played);
    }
    return game;
}

}  // namespace sebaris::ai::bench
