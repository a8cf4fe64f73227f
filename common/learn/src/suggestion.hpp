// What the search says of a move, as a suggestion.
#pragma once

#include <algorithm>
#include <cstdint>

#include "sebaris/learn/analysis.hpp"

namespace sebaris::learn {

/// A proof must answer every defence, so it takes more than the search that foresaw it.
constexpr std::uint64_t nodes_to_prove(std::uint64_t searched) {
    constexpr std::uint64_t factor = 4;
    return std::min(searched, ai::unlimited_nodes / factor) * factor;
}

/// Tries to prove, within `nodes`, a five that the search foresees.
Suggestion suggestion_of(const Position& position, const ai::Candidate& candidate,
                         std::uint64_t nodes, const ShouldStop& should_stop);

}  // namespace sebaris::learn
