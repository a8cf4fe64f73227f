// The solver's two questions, one at a time and for any arrangement of stones.
#pragma once

#include <cstdint>
#include <vector>

#include "sebaris/ai/engine.hpp"

namespace sebaris::ai {

/// One way to the five if the mover is proven to win, and otherwise nothing. What a budget proves,
/// a larger one proves too.
std::vector<Move> proven_win(const Setup& setup, std::uint64_t node_budget,
                             const ShouldStop& should_stop = {});

/// The same if the mover is proven to lose whatever it does. The line starts with a defence.
std::vector<Move> proven_loss(const Setup& setup, std::uint64_t node_budget,
                              const ShouldStop& should_stop = {});

}  // namespace sebaris::ai
