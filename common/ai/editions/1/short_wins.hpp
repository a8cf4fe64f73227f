// A full-width look for wins that are a few moves away, which a small selective search may prune.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

#include <cstdint>

#include "sebaris/ai/computer.hpp"

#include "position/position.hpp"

namespace sebaris::ai::edition1 {

/// The mover's own stones and the replies between them, up to and including the five.
constexpr int short_win_plies = 7;
/// What Expert allows the look. It bounds the cost of replaying a game that was built to be slow.
constexpr std::uint64_t short_win_nodes = 200'000;

struct ShortWin {
    /// `no_cell` when there is no such win, or the look was cut short.
    Cell move = no_cell;
    std::uint64_t nodes = 0;
};

/// The first move of the quickest five within `short_win_plies` that no replies can stop, passes
/// included. Visits at most `node_budget` positions.
ShortWin find_short_win(Position& position, std::uint64_t node_budget,
                        const ShouldStop& should_stop = {});

}  // namespace sebaris::ai::edition1
