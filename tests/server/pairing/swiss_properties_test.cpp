#include <algorithm>
#include <optional>
#include <utility>

#include <gtest/gtest.h>

#include "sebaris/pairing/swiss.hpp"

#include "arbiter.hpp"
#include "random_tournament.hpp"

namespace sebaris::pairing {
namespace {

/// The score of the player with the bye, and then the summed score gaps. Less is better.
using Cost = std::pair<double, double>;

Cost cost_of(const Arbiter& arbiter, const Round& round, bool is_double) {
    return {round.byes.empty() ? 0 : arbiter.score(round.byes[0].player),
            arbiter.summed_gaps(round) / (is_double ? 2 : 1)};
}

/// Tries every legal way to pair the players.
std::optional<Cost> least_cost(const Arbiter& arbiter, std::vector<Player> players) {
    if (players.empty()) return Cost{};

    std::optional<Cost> least;
    const auto consider = [&](Cost cost, std::vector<Player> others) {
        const auto rest = least_cost(arbiter, std::move(others));
        if (!rest) return;
        const Cost sum{cost.first + rest->first, cost.second + rest->second};
        least = std::min(least.value_or(sum), sum);
    };

    const Player one = players.back();
    players.pop_back();
    if (players.size() % 2 == 0 && arbiter.allows_bye(one))
        consider({arbiter.score(one), 0}, players);

    for (const Player other : players) {
        if (!arbiter.allows(Game{one, other}) && !arbiter.allows(Game{other, one})) continue;

        std::vector<Player> others = players;
        std::erase(others, other);
        consider({0, arbiter.gap({one, other})}, others);
    }
    return least;
}

std::vector<Player> active_players(const History& history) {
    std::vector<Player> players;
    for (Player player = 0; player < history.entrants.size(); ++player) {
        if (history.entrants[player].is_active) players.push_back(player);
    }
    return players;
}

TEST(SwissProperties, FindsTheBestLegalRoundUntilNoneIsLeft) {
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        RandomTournament tournament(seed, 2 + (seed % 8));
        tournament.history.is_double = tournament.happens(25);

        while (active_players(tournament.history).size() >= 2) {
            const Arbiter arbiter(tournament.history);
            const auto least = least_cost(arbiter, active_players(tournament.history));
            const auto round = pair_swiss(tournament.history);
            ASSERT_EQ(round.has_value(), least.has_value());
            if (!round) break;

            ASSERT_TRUE(arbiter.allows(*round));
            ASSERT_EQ(cost_of(arbiter, *round, tournament.history.is_double), least);
            tournament.play(*round, 10);
            tournament.come_and_go(9);
        }
    }
}

TEST(SwissProperties, KeepsEveryRuleInLargerFields) {
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        RandomTournament tournament(seed, 30 + (seed * 3));
        tournament.history.is_double = seed % 4 == 0;

        while (tournament.history.rounds.size() < 11) {
            const std::vector<Player> given_byes{tournament.below(30)};
            const auto round = pair_swiss(tournament.history, given_byes);
            ASSERT_TRUE(round);
            ASSERT_TRUE(Arbiter(tournament.history).allows(*round));
            tournament.play(*round, 5);
            tournament.come_and_go(max_players_paired);
        }
    }
}

}  // namespace
}  // namespace sebaris::pairing
