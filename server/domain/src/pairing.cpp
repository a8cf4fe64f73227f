#include "sebaris/domain/pairing.hpp"

#include <cstdlib>
#include <deque>
#include <map>
#include <set>
#include <tuple>

namespace sebaris::domain {
namespace {

constexpr std::int64_t first_reach = 150;
constexpr std::int64_t reach_per_second = 50;

/// The largest difference in rating that a seek accepts by now.
std::int64_t reach_of(const Seek& seek, Instant now) {
    const auto waited = std::chrono::floor<std::chrono::seconds>(now - seek.since);
    return first_reach + (reach_per_second * std::max<std::int64_t>(waited.count(), 0));
}

auto key_of(const Terms& terms) {
    const TimeControl clock = terms.clock.value_or(TimeControl{});
    return std::tuple(terms.rule, terms.opening, clock.initial, clock.increment, terms.days,
                      terms.rated);
}

}  // namespace

std::vector<Pair> pair_up(std::span<const Seek> oldest_first, Instant now,
                          const KeptApart& kept_apart) {
    std::vector<Pair> pairs;
    std::set<PlayerId> paired;

    // Only seeks on equal terms are compared, so that many that suit nobody cost little.
    std::map<decltype(key_of({})), std::deque<const Seek*>> by_terms;
    for (const Seek& seek : oldest_first) {
        by_terms[key_of(seek.terms)].push_back(&seek);
    }

    for (const Seek& older : oldest_first) {
        auto& later = by_terms[key_of(older.terms)];
        later.pop_front();
        if (paired.contains(older.player)) continue;

        const Seek* nearest = nullptr;
        std::int64_t gap_to_beat = reach_of(older, now) + 1;
        for (const Seek* each : later) {
            const Seek& newer = *each;
            const int gap = std::abs(older.rating - newer.rating);
            if (gap >= gap_to_beat) continue;
            if (newer.player == older.player || paired.contains(newer.player)) continue;
            if ((older.is_confined || newer.is_confined) && older.address != newer.address)
                continue;
            if (kept_apart(older.player, newer.player)) continue;

            nearest = &newer;
            gap_to_beat = gap;
        }

        if (nearest != nullptr) {
            paired.insert({older.player, nearest->player});
            pairs.push_back({.older = older, .newer = *nearest});
        }
    }
    return pairs;
}

}  // namespace sebaris::domain
