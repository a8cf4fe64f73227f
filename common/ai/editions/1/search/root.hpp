// Choosing a move: iterative deepening over the moves at the root.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

#include <cstdint>
#include <optional>

#include "search.hpp"

namespace sebaris::ai::edition1 {

struct RootRequest {
    /// The seed adds up to this much to each move's score, so that it chooses among near equals.
    Score noise = 0;
    std::uint64_t seed = 0;
    /// Whether to search on for a true score when only one move does not lose.
    bool wants_score = false;
};

struct RootResult {
    /// `no_cell` when no point may be played.
    Cell move = no_cell;
    Score score = 0;
};

/// A five, or else the win by fours that takes fewest. Either is certain.
std::optional<RootResult> immediate_win(Search& search);

/// Searches ever deeper, until it is stopped or the game is decided. The mover must have no five.
RootResult deepen(Search& search, const RootRequest& request);

}  // namespace sebaris::ai::edition1
