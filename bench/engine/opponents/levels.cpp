// How strong the levels and the rungs are.
#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>

#include "sebaris/ai/ladder.hpp"

#include "commands.hpp"
#include "elo.hpp"
#include "opponents/players.hpp"

namespace sebaris::ai::bench {

void rate_levels(int games) {
    const Player easy = level_player(Level::easy);
    const Player normal = level_player(Level::normal);
    const Player expert = level_player(Level::expert);

    play_match(easy, random_player(), games);
    play_match(beginner(), easy, games);
    play_match(normal, easy, games);
    play_match(normal, beginner(), games);
    play_match(casual_player(), normal, games);
    play_match(expert, normal, games);
    play_match(normal, level_player(Level::normal, current_edition - 1), games);
    play_match(expert, level_player(Level::expert, current_edition - 1), games);
}

void rate_ladder(int games, Rule rule) {
    std::array<double, rung_count + 1> ratings{0, rating_of_rung(1)};
    const auto rate = [&](const Player& player, int rung) {
        return ratings[rung] + elo_of(play_match(player, rung_player(rung), games, rule));
    };

    for (int rung = 2; rung <= rung_count; ++rung) {
        ratings[rung] = rate(rung_player(rung), rung - 1);
        std::cout << "    rating " << std::lround(ratings[rung]) << '\n';
    }
    for (const Level level : {Level::easy, Level::normal, Level::expert}) {
        const int below = std::clamp(rungs_below(level), 1, rung_count - 1);
        const double by_lower = rate(level_player(level), below);
        const double by_upper = rate(level_player(level), below + 1);
        std::cout << "    rating " << std::lround((by_lower + by_upper) / 2) << '\n';
    }
    play_match(beginner(), rung_player(1), games, rule);
}

}  // namespace sebaris::ai::bench
