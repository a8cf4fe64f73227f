// How the engine plays each opening. Each strategy is one file of this folder.
#pragma once

#include <cstdint>

#include "sebaris/ai/computer.hpp"

#include "random.hpp"

namespace sebaris::ai {

/// The action for a game that is in its opening, after searching about `nodes` positions.
using Strategy = Action (*)(const Game& game, std::uint64_t nodes, Random& random,
                            const ShouldStop& should_stop);

Action swap2_strategy(const Game& game, std::uint64_t nodes, Random& random,
                      const ShouldStop& should_stop);

/// Null for an opening that asks for nothing.
constexpr Strategy strategy_for(Opening opening) {
    // With no default, the compiler names an opening that has no case.
    switch (opening) {
        case Opening::free: break;
        case Opening::swap2: return swap2_strategy;
    }
    return nullptr;
}

}  // namespace sebaris::ai
