// Master: the live engine as an opponent. Nothing replays it, so it belongs to no edition.
#pragma once

#include <cstdint>

#include "sebaris/ai/computer.hpp"

namespace sebaris::ai {

GameAction master_action(std::uint32_t seed, const Game& game, const ShouldStop& should_stop);

}  // namespace sebaris::ai
