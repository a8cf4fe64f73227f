// Seeded players, results, late entries and withdrawals, for the tests and the benchmark.
#pragma once

#include <cmath>
#include <cstdint>
#include <random>
#include <utility>

#include "sebaris/pairing/history.hpp"

namespace sebaris::pairing {

/// Draws by remainders, since the standard distributions differ between libraries.
class RandomTournament {
public:
    RandomTournament(std::uint32_t seed, std::size_t players) : random_(seed) {
        while (history.entrants.size() < players)
            enter();
    }

    std::size_t below(std::size_t bound) { return random_() % bound; }
    bool happens(std::size_t percent) { return below(100) < percent; }

    void enter() { history.entrants.push_back({.rating = 1000 + static_cast<int>(below(1400))}); }

    /// Now and then one player enters, and one leaves or comes back.
    void come_and_go(std::size_t most_players) {
        if (history.entrants.size() < most_players && happens(15)) enter();
        if (happens(15)) {
            Entrant& entrant = history.entrants[below(history.entrants.size())];
            entrant.is_active = !entrant.is_active;
        }
    }

    /// Adds the round with its results, in which the better rated win as often as Elo expects.
    void play(Round round, std::size_t forfeit_percent = 0) {
        for (Game& game : round.games) {
            game.is_forfeit = happens(forfeit_percent);
            const int lead =
                history.entrants[game.first].rating - history.entrants[game.second].rating;
            const auto chance = static_cast<std::size_t>(100 / (1 + std::pow(10, -lead / 400.0)));

            game.outcome = happens(chance) ? Outcome::first : Outcome::second;
            if (happens(10)) game.outcome = game.is_forfeit ? Outcome::neither : Outcome::draw;
        }
        history.rounds.push_back(std::move(round));
    }

    History history;

private:
    std::mt19937 random_;
};

}  // namespace sebaris::pairing
