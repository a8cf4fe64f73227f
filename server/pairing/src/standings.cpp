#include "sebaris/pairing/standings.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <span>
#include <tuple>

#include "scorecard.hpp"

namespace sebaris::pairing {
namespace {

/// An arena's win is 2 and its draw 1.
constexpr double arena_scale = 2;
constexpr int wins_for_a_streak = 2;

/// A round robin's forfeits count as games, so that all are measured against the same opponents.
bool counts_as_played(const History& history, const Encounter& encounter) {
    return encounter.points && (!encounter.is_unplayed || history.format == Format::round_robin);
}

/// A win by forfeit is never doubled, and neither adds to a streak nor ends it.
void score_arena(Standing& standing, const Scorecard& card) {
    int wins_running = 0;
    for (const Encounter& encounter : card.encounters) {
        if (!encounter.points) continue;

        const bool is_doubled = wins_running >= wins_for_a_streak && !encounter.is_unplayed;
        standing.score += *encounter.points * arena_scale * (is_doubled ? 2 : 1);
        if (encounter.points != win_points) {
            wins_running = 0;
        } else if (!encounter.is_unplayed) {
            ++wins_running;
        }
    }
    standing.is_on_streak = wins_running >= wins_for_a_streak;
}

/// What a player is worth to their opponents' tie-breaks. The Swiss rounds that they missed count
/// as draws, so that nobody suffers for having met one who came late or left early.
double worth_as_opponent(const History& history, const Scorecard& card) {
    if (history.format != Format::swiss) return card.score;

    const double rounds = static_cast<double>(history.rounds.size()) - card.byes;
    const double missed =
        (rounds * games_a_round(history)) - static_cast<double>(card.encounters.size());
    return card.score + (missed * draw_points);
}

/// In a Swiss, a bye or a win by forfeit counts as play against a stand-in with one's own score.
void add_tiebreaks(Standing& standing, const History& history, std::span<const Scorecard> cards) {
    const Scorecard& card = cards[standing.player];
    for (const Encounter& encounter : card.encounters) {
        const bool is_played = counts_as_played(history, encounter);
        if (!is_played && encounter.points != win_points) continue;

        const double worth =
            is_played ? worth_as_opponent(history, cards[encounter.opponent]) : card.score;
        standing.buchholz += worth;
        standing.sonneborn_berger += worth * *encounter.points;
    }

    if (history.format == Format::swiss) {
        standing.buchholz += card.byes * games_a_round(history) * card.score;
        standing.sonneborn_berger += card.byes * win_points * card.score;
    }
}

Standing standing_of(const History& history, std::span<const Scorecard> cards, Player player) {
    Standing standing{.player = player};
    for (const Encounter& encounter : cards[player].encounters) {
        if (encounter.points) ++standing.games;
        if (encounter.points == win_points) ++standing.wins;
    }

    if (history.format == Format::arena) {
        score_arena(standing, cards[player]);
    } else {
        standing.score = cards[player].score;
        add_tiebreaks(standing, history, cards);
    }
    return standing;
}

/// The points that tied players took from each other, if every one of them has played every other.
void add_direct_results(std::span<Standing> tied, const History& history,
                        std::span<const Scorecard> cards) {
    std::set<Player> players;
    for (const Standing& standing : tied)
        players.insert(standing.player);

    std::vector<double> points(tied.size());
    for (std::size_t index = 0; index < tied.size(); ++index) {
        std::set<Player> met;
        for (const Encounter& encounter : cards[tied[index].player].encounters) {
            if (!players.contains(encounter.opponent) || !counts_as_played(history, encounter))
                continue;
            met.insert(encounter.opponent);
            points[index] += *encounter.points;
        }
        if (met.size() + 1 < tied.size()) return;
    }

    for (std::size_t index = 0; index < tied.size(); ++index)
        tied[index].direct = points[index];
}

}  // namespace

std::vector<Standing> standings(const History& history) {
    const bool is_arena = history.format == Format::arena;
    const auto merit = [is_arena](const Standing& standing) {
        return std::tuple(standing.score, standing.buchholz, standing.sonneborn_berger,
                          standing.direct, is_arena ? standing.wins : 0);
    };

    const std::vector<Scorecard> cards = scorecards(history);
    std::vector<Standing> all;
    for (const Player player : by_seed(history))
        all.push_back(standing_of(history, cards, player));
    std::ranges::stable_sort(all, std::greater{}, merit);

    for (auto begin = all.begin(); begin != all.end() && !is_arena;) {
        const auto end =
            std::ranges::upper_bound(begin, all.end(), merit(*begin), std::greater{}, merit);
        add_direct_results({begin, end}, history, cards);
        std::ranges::stable_sort(begin, end, std::greater{}, merit);
        begin = end;
    }

    for (std::size_t place = 0; place < all.size(); ++place) {
        const bool is_tied = place > 0 && merit(all[place]) == merit(all[place - 1]);
        all[place].rank = is_tied ? all[place - 1].rank : place + 1;
    }
    return all;
}

}  // namespace sebaris::pairing
