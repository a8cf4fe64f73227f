#include "sebaris/pairing/round_robin.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace sebaris::pairing {
namespace {

/// A table is for an even number. Of an odd number, whoever meets the spare seat has the bye.
std::size_t seats_for(std::size_t players) {
    return players + players % 2;
}

/// One line of Berger's table, from 0. The last seat stays on the top board and changes sides,
/// while the others sit in a circle that turns by half of the seats each round.
std::vector<Game> berger_line(std::size_t seats, std::size_t line) {
    const std::size_t circle = seats - 1;
    const Player pivot = line * (seats / 2) % circle;

    std::vector<Game> games{{.first = pivot, .second = circle}};
    if (line % 2 == 1) std::swap(games[0].first, games[0].second);

    for (std::size_t board = 1; board < seats / 2; ++board)
        games.push_back({(pivot + board) % circle, (pivot + circle - board) % circle});
    return games;
}

/// The second cycle swaps the first move. The first cycle's last two lines then change places,
/// or somebody would have the first move three times running where the cycles meet.
std::vector<Game> scheduled_games(std::size_t seats, bool is_double, std::size_t round) {
    const std::size_t lines = seats - 1;
    if (round >= lines) {
        std::vector<Game> games = berger_line(seats, round - lines);
        for (Game& game : games)
            std::swap(game.first, game.second);
        return games;
    }

    const bool changes_places = is_double && lines > 1 && round + 2 >= lines;
    return berger_line(seats, changes_places ? (2 * lines) - 3 - round : round);
}

Game with_forfeits(Game game, const History& history) {
    const bool has_first = history.entrants[game.first].is_active;
    const bool has_second = history.entrants[game.second].is_active;
    if (has_first && has_second) return game;

    game.is_forfeit = true;
    game.outcome = Outcome::neither;
    if (has_first) game.outcome = Outcome::first;
    if (has_second) game.outcome = Outcome::second;
    return game;
}

}  // namespace

std::size_t round_robin_rounds(std::size_t players, bool is_double) {
    if (players < 2) return 0;
    return (seats_for(players) - 1) * (is_double ? 2 : 1);
}

Round pair_round_robin(const History& history) {
    const std::size_t players = history.entrants.size();
    const std::size_t next = history.rounds.size();
    if (next >= round_robin_rounds(players, history.is_double)) return {};

    Round round;
    for (const Game& game : scheduled_games(seats_for(players), history.is_double, next)) {
        const auto [player, other] = std::minmax(game.first, game.second);
        if (other < players) {
            round.games.push_back(with_forfeits(game, history));
        } else if (history.entrants[player].is_active) {
            round.byes.push_back({.player = player});
        }
    }
    return round;
}

}  // namespace sebaris::pairing
