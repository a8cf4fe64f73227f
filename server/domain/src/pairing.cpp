#include "sebaris/domain/pairing.hpp"

#include <cstdlib>
#include <set>

namespace sebaris::domain {
namespace {

constexpr std::int64_t first_reach = 150;
constexpr std::int64_t reach_per_second = 50;

/// The largest difference in rating that a seek accepts by now.
std::int64_t reach_of(const Seek& seek, Instant now) {
    const auto waited = std::chrono::floor<std::chrono::seconds>(now - seek.since);
    return first_reach + (reach_per_second * std::max<std::int64_t>(waited.count(), 0));
}

}  // namespace

std::vector<Pair> pair_up(std::span<const Seek> oldest_first, Instant now,
                          const KeptApart& kept_apart) {
    std::vector<Pair> pairs;
    std::set<PlayerId> paired;

    for (std::size_t index = 0; index < oldest_first.size(); ++index) {
        const Seek& older = oldest_first[index];
        if (paired.contains(older.player)) continue;

        const Seek* nearest = nullptr;
        std::int64_t gap_to_beat = reach_of(older, now) + 1;
        for (const Seek& newer : oldest_first.subspan(index + 1)) {
            const int gap = std::abs(older.rating - newer.rating);
            if (gap >= gap_to_beat || newer.terms != older.terms) continue;
            if (newer.player == older.player || paired.contains(newer.player)) continue;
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
