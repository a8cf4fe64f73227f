#include "sebaris/pairing/swiss.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "first_move.hpp"
#include "matching.hpp"
#include "scorecard.hpp"

namespace sebaris::pairing {
namespace {

// What a round costs. Each unit is more than a whole round can spend in the units after it, so
// the cheapest round is the best by the first measure, then by the second, and so on.
constexpr std::int64_t gap_unit = std::int64_t{1} << 45;
constexpr std::int64_t squared_gap_unit = std::int64_t{1} << 30;
constexpr std::int64_t clash_unit = std::int64_t{1} << 19;
constexpr std::int64_t place_unit = 1;

/// In half points. Wider gaps are squared as this one, which keeps that measure within its unit.
constexpr std::int64_t widest_squared_gap = 8;

constexpr std::int64_t most_boards = max_players_paired / 2;
static_assert(gap_unit >
              most_boards * (widest_squared_gap * widest_squared_gap + 1) * squared_gap_unit);
static_assert(squared_gap_unit > most_boards * (binding_claim + 1) * clash_unit);
static_assert(clash_unit > most_boards * std::int64_t{max_players_paired} * place_unit);

struct Candidate {
    Player player = 0;
    std::int64_t half_points = 0;
    Claim claim = 0;
    bool has_had_bye = false;
    bool has_played_all = false;
    /// How many of the candidates have this score.
    std::int64_t group_size = 0;
    bool is_in_top_half = false;
    /// By player.
    std::vector<bool> has_met;
};

/// The highest score first, and then the best seed. An index into it is a place, and a node of the
/// graph. An odd field has one more node, and whoever is matched with that gets the bye.
using Field = std::vector<Candidate>;

Candidate candidate_of(const History& history, Player player, const Scorecard& card) {
    Candidate candidate{.player = player,
                        .half_points = static_cast<std::int64_t>(card.score / draw_points),
                        .claim = claim_of(card),
                        .has_had_bye = card.byes > 0,
                        .has_met = std::vector<bool>(history.entrants.size())};

    std::size_t played = 0;
    for (const Encounter& encounter : card.encounters) {
        candidate.has_met[encounter.opponent] = true;
        if (!encounter.is_unplayed) ++played;
    }
    candidate.has_played_all = played == history.rounds.size() * games_a_round(history);
    return candidate;
}

Field field_of(const History& history, std::span<const Bye> given_byes) {
    const std::vector<Scorecard> cards = scorecards(history);

    Field field;
    for (const Player player : by_seed(history)) {
        const bool is_excused =
            std::ranges::find(given_byes, player, &Bye::player) != given_byes.end();
        if (history.entrants[player].is_active && !is_excused)
            field.push_back(candidate_of(history, player, cards[player]));
    }

    std::ranges::stable_sort(field, std::greater{}, &Candidate::half_points);
    for (auto candidate = field.begin(); candidate != field.end(); ++candidate) {
        const auto group = std::ranges::equal_range(field, candidate->half_points, std::greater{},
                                                    &Candidate::half_points);
        candidate->group_size = std::ssize(group);
        candidate->is_in_top_half = candidate - group.begin() < candidate->group_size / 2;
    }
    return field;
}

std::size_t nodes_of(const Field& field) {
    return field.size() + field.size() % 2;
}

/// How far a game is from the ideal. In a score group the top half meets the bottom half in order.
/// Between two groups, the last of the higher meets the first of the lower.
std::int64_t places_off(const Candidate& higher, const Candidate& lower,
                        std::int64_t places_apart) {
    if (higher.half_points != lower.half_points) return places_apart;

    const std::int64_t half = higher.group_size / 2;
    return std::abs(places_apart - half) +
           (higher.is_in_top_half == lower.is_in_top_half ? half : 0);
}

std::int64_t cost_of_game(const Candidate& higher, const Candidate& lower,
                          std::int64_t places_apart, int clash) {
    const std::int64_t gap = higher.half_points - lower.half_points;
    const std::int64_t capped_gap = std::min(gap, widest_squared_gap);

    return (gap * gap_unit) + (capped_gap * capped_gap * squared_gap_unit) + (clash * clash_unit) +
           (places_off(higher, lower, places_apart) * place_unit);
}

/// An edge for any two who have not met, and who could both keep the limits on the first move
/// if `minds_first_move`.
std::vector<Edge> possible_games(const Field& field, bool minds_first_move) {
    std::vector<Edge> edges;
    for (std::size_t high = 0; high < field.size(); ++high) {
        for (std::size_t low = high + 1; low < field.size(); ++low) {
            const Candidate& higher = field[high];
            const Candidate& lower = field[low];
            const int clash = minds_first_move ? clash_of(higher.claim, lower.claim) : 0;
            if (higher.has_met[lower.player] || clash == binding_claim) continue;

            const auto places_apart = static_cast<std::int64_t>(low - high);
            edges.push_back({high, low, -cost_of_game(higher, lower, places_apart, clash)});
        }
    }
    return edges;
}

/// Of equal scores, the bye goes to one who has played every game, and then to the worst seed.
Edge possible_bye(const Field& field, std::size_t place) {
    const auto places_below = static_cast<std::int64_t>(field.size() - 1 - place);
    const std::int64_t cost =
        (field[place].has_played_all ? 0 : squared_gap_unit) + (places_below * place_unit);
    return {place, field.size(), -cost};
}

/// Whether `edges` can make a round. For an odd field it adds the byes, a score group at a time
/// from the lowest, until they can.
bool complete_with_byes(const Field& field, std::vector<Edge>& edges) {
    if (field.size() % 2 == 0) return has_perfect_matching(nodes_of(field), edges);

    for (std::size_t end = field.size(); end > 0; end -= field[end - 1].group_size) {
        const std::size_t edges_before = edges.size();
        for (std::size_t place = end - field[end - 1].group_size; place < end; ++place) {
            if (!field[place].has_had_bye) edges.push_back(possible_bye(field, place));
        }
        if (edges.size() > edges_before && has_perfect_matching(nodes_of(field), edges))
            return true;
    }
    return false;
}

/// Lifts the rules one after another, and names the one whose lifting allows a round.
Impasse impasse_of(Field field) {
    const auto can_be_paired = [&field] {
        std::vector<Edge> edges = possible_games(field, false);
        return complete_with_byes(field, edges);
    };

    if (can_be_paired()) return Impasse::first_move;

    for (Candidate& candidate : field)
        candidate.has_had_bye = false;
    return can_be_paired() ? Impasse::second_bye : Impasse::repeat;
}

Result<Round, Impasse> pair_around(const History& history, std::vector<Bye> given_byes) {
    const Field field = field_of(history, given_byes);
    if (field.size() < 2) return Impasse::too_few_players;

    // A double round gives each player the first move once, whoever they meet.
    std::vector<Edge> edges = possible_games(field, !history.is_double);
    if (!complete_with_byes(field, edges)) return impasse_of(field);

    Round round{.byes = std::move(given_byes)};
    std::size_t board = 0;
    for (const auto& [high, low] : heaviest_perfect_matching(nodes_of(field), edges)) {
        const Candidate& higher = field[high];
        if (low == field.size()) {
            round.byes.push_back({.player = higher.player});
            continue;
        }

        const Game game = seat_by_claims({higher.player, higher.claim},
                                         {field[low].player, field[low].claim}, board++);
        round.games.push_back(game);
        if (history.is_double) round.games.push_back({.first = game.second, .second = game.first});
    }
    return round;
}

}  // namespace

Result<Round, Impasse> pair_swiss(const History& history, std::span<const Player> given_byes) {
    std::vector<Bye> byes;
    for (Player player = 0; player < history.entrants.size(); ++player) {
        const bool is_given = std::ranges::find(given_byes, player) != given_byes.end();
        if (is_given && !has_had_bye(history, player))
            byes.push_back({.player = player, .is_given = true});
    }

    // To drop the bye of one who is paused would give nobody an opponent.
    const auto could_play = [&](const Bye& bye) { return history.entrants[bye.player].is_active; };
    while (true) {
        auto round = pair_around(history, byes);
        const auto dropped = std::ranges::find_if(byes, could_play);
        if (round || dropped == byes.end()) return round;
        byes.erase(dropped);
    }
}

bool has_had_bye(const History& history, Player player) {
    return std::ranges::any_of(history.rounds, [player](const Round& round) {
        return std::ranges::find(round.byes, player, &Bye::player) != round.byes.end();
    });
}

}  // namespace sebaris::pairing
