#include "scorecard.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace sebaris::pairing {

Encounter encounter_of(const Game& game, Player player) {
    const bool is_first = game.first == player;
    Encounter encounter{.opponent = is_first ? game.second : game.first,
                        .is_first = is_first,
                        .is_unplayed = game.is_unplayed()};

    if (game.outcome == (is_first ? Outcome::first : Outcome::second)) {
        encounter.points = win_points;
    } else if (game.outcome) {
        encounter.points = game.outcome == Outcome::draw ? draw_points : 0;
    }
    return encounter;
}

std::vector<Scorecard> scorecards(const History& history) {
    std::vector<Scorecard> cards(history.entrants.size());
    for (const Round& round : history.rounds) {
        for (const Game& game : round.games) {
            for (const Player player : {game.first, game.second}) {
                Scorecard& card = cards.at(player);
                card.encounters.push_back(encounter_of(game, player));
                card.score += card.encounters.back().points.value_or(0);
            }
        }
        for (const Bye& bye : round.byes) {
            Scorecard& card = cards.at(bye.player);
            ++card.byes;
            card.score += win_points;
        }
    }
    return cards;
}

std::vector<Player> by_seed(const History& history) {
    std::vector<Player> players(history.entrants.size());
    std::iota(players.begin(), players.end(), Player{0});
    std::ranges::stable_sort(players, std::greater{},
                             [&](Player player) { return history.entrants[player].rating; });
    return players;
}

}  // namespace sebaris::pairing
