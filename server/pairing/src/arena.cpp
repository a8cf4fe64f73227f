#include "sebaris/pairing/arena.hpp"

#include <algorithm>
#include <cstdint>

#include "sebaris/pairing/standings.hpp"

#include "first_move.hpp"
#include "matching.hpp"
#include "scorecard.hpp"

namespace sebaris::pairing {
namespace {

/// How far down the waiting players an opponent is sought. It keeps the graph small.
constexpr std::size_t reach = 12;

/// How many places further off an opponent may be, to save each degree of a clash of claims.
constexpr std::int64_t places_a_clash = 2;

/// What it is worth to pair one who is a turn further up the queue. No choice of opponents costs
/// as much.
constexpr std::int64_t turn_unit = std::int64_t{1} << 32;

struct Waiter {
    Claimant claimant;
    std::optional<Player> last_opponent;
    /// 1 for the last in the queue, and more for each before.
    std::int64_t seniority = 0;
};

/// Those who can be paired, in the order of the standings.
std::vector<Waiter> waiters_of(const History& history, std::span<const Player> waiting) {
    const std::vector<Scorecard> cards = scorecards(history);
    const auto goes_on = [](const Encounter& encounter) { return !encounter.points; };

    std::vector<Waiter> waiters;
    for (const Standing& standing : standings(history)) {
        const Player player = standing.player;
        const std::vector<Encounter>& encounters = cards[player].encounters;
        const std::int64_t seniority = waiting.end() - std::ranges::find(waiting, player);
        if (seniority == 0 || !history.entrants[player].is_active) continue;
        if (std::ranges::any_of(encounters, goes_on)) continue;

        Waiter waiter{.claimant = {player, claim_of(cards[player])}, .seniority = seniority};
        if (!encounters.empty()) waiter.last_opponent = encounters.back().opponent;
        waiters.push_back(waiter);
    }
    return waiters;
}

bool have_just_met(const Waiter& one, const Waiter& other) {
    return one.last_opponent == other.claimant.player || other.last_opponent == one.claimant.player;
}

}  // namespace

std::vector<Game> pair_arena(const History& history, std::span<const Player> waiting,
                             Repeats repeats) {
    const std::vector<Waiter> waiters = waiters_of(history, waiting);

    std::vector<Edge> edges;
    for (std::size_t high = 0; high < waiters.size(); ++high) {
        for (std::size_t low = high + 1; low < waiters.size() && low <= high + reach; ++low) {
            const Waiter& higher = waiters[high];
            const Waiter& lower = waiters[low];
            if (repeats == Repeats::barred && have_just_met(higher, lower)) continue;

            const std::int64_t worth = (higher.seniority + lower.seniority) * turn_unit;
            const std::int64_t cost =
                static_cast<std::int64_t>(low - high) +
                (clash_of(higher.claimant.claim, lower.claimant.claim) * places_a_clash);
            edges.push_back({high, low, worth - cost});
        }
    }

    std::vector<Game> games;
    for (const auto& [high, low] : heaviest_matching(waiters.size(), edges))
        games.push_back(
            seat_by_claims(waiters[high].claimant, waiters[low].claimant, games.size()));
    return games;
}

}  // namespace sebaris::pairing
