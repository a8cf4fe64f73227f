#include <algorithm>
#include <chrono>
#include <ctime>
#include <numeric>
#include <stdexcept>
#include <string_view>

#include <fmt/core.h>

#include "sebaris/pairing/arena.hpp"
#include "sebaris/pairing/standings.hpp"
#include "sebaris/pairing/swiss.hpp"

#include "commands.hpp"
#include "random_tournament.hpp"

namespace sebaris::pairing::bench {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr Milliseconds target{2000};
constexpr std::size_t timed_rounds = 15;

/// The processor's time, so that other load does not change a figure.
Milliseconds time_taken(const auto& work) {
    const std::clock_t start = std::clock();
    work();
    return std::chrono::duration<double>(static_cast<double>(std::clock() - start) /
                                         CLOCKS_PER_SEC);
}

Round pair_all(const History& history) {
    if (history.format == Format::arena) {
        std::vector<Player> all(history.entrants.size());
        std::iota(all.begin(), all.end(), Player{0});
        return {.games = pair_arena(history, all)};
    }

    auto round = pair_swiss(history);
    if (!round) throw std::runtime_error("no legal round was found");
    return *std::move(round);
}

bool time_tournament(std::string_view name, Format format, bool is_double, std::size_t players) {
    RandomTournament tournament(1, players);
    tournament.history.format = format;
    tournament.history.is_double = is_double;

    std::vector<Milliseconds> times;
    while (times.size() < timed_rounds) {
        Round round;
        times.push_back(time_taken([&] { round = pair_all(tournament.history); }));
        tournament.play(round, 2);
    }
    std::ranges::sort(times);

    const Milliseconds ranking = time_taken([&] { standings(tournament.history); });
    fmt::print("{:<13} {:>7} {:>9.0f} {:>10.0f} {:>12.1f}\n", name, players,
               times[times.size() / 2].count(), times.back().count(), ranking.count());
    return times.back() < target;
}

}  // namespace

bool measure_speed() {
    fmt::print("{} rounds     players median ms slowest ms standings ms\n", timed_rounds);
    bool is_quick = time_tournament("Swiss", Format::swiss, false, max_players_paired);
    is_quick &= time_tournament("Swiss", Format::swiss, false, max_players_paired - 1);
    is_quick &= time_tournament("double Swiss", Format::swiss, true, max_players_paired);
    is_quick &= time_tournament("arena", Format::arena, false, max_players_paired);
    return is_quick;
}

}  // namespace sebaris::pairing::bench
