// Edition 2 of Easy, Normal and Expert. It is as strong as edition 1, whose search and weights it
// uses, but varies its play so that no line that is learnt by heart beats it.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

#include <cstdint>
#include <optional>

#include "sebaris/ai/computer.hpp"

namespace sebaris::ai::edition2 {

/// As `edition1::choose_action`.
std::optional<Action> choose_action(Level level, std::uint32_t seed, const Game& game,
                                    const ShouldStop& should_stop);

}  // namespace sebaris::ai::edition2
