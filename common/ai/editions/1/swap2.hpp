// Swap2's opening: placing stones that favour neither colour, and choosing between the colours.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

#include <cstdint>

#include "sebaris/ai/computer.hpp"

#include "random.hpp"

namespace sebaris::ai::edition1 {

/// The action for a game that is in any phase but `play`, after searching about `nodes` positions.
Action swap2_action(const Game& game, std::uint64_t nodes, Random& random,
                    const ShouldStop& should_stop);

}  // namespace sebaris::ai::edition1
