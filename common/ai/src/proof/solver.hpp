// The solver with other weights or settings than its own, for tests and benchmarks.
#pragma once

#include "sebaris/ai/solver.hpp"

#include "search/tuning.hpp"

namespace sebaris::ai {

Solution solve_with(const Parameters& parameters, const Game& game, std::uint64_t node_budget,
                    const ShouldStop& should_stop = {});

}  // namespace sebaris::ai
