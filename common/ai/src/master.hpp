// Master: the live engine as an opponent. Nothing replays it, so it belongs to no edition.
#pragma once

#include <cstdint>
#include <optional>

#include "sebaris/ai/computer.hpp"

namespace sebaris::ai {

/// The action in a game that has not ended. There is none in an opening that has no strategy.
std::optional<Action> master_action(std::uint32_t seed, const Game& game,
                                    const ShouldStop& should_stop);

}  // namespace sebaris::ai
