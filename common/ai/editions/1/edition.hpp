// Edition 1 of Easy, Normal and Expert: the one way into this folder.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

#include <cstdint>
#include <optional>

#include "sebaris/ai/computer.hpp"

namespace sebaris::ai::edition1 {

/// Whether the rule, the opening and the size of the board are all ones that this edition plays.
bool knows(const Variant& variant);

/// The action of a ranked level in a game that has not ended. There is none for a variant or a
/// level that this edition does not know. Once `should_stop` has said true, the action means
/// nothing.
std::optional<Action> choose_action(Level level, std::uint32_t seed, const Game& game,
                                    const ShouldStop& should_stop);

}  // namespace sebaris::ai::edition1
