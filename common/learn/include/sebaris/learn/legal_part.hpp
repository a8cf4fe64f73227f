// The game that can be reviewed in what a file or a link tells.
#pragma once

#include <span>

#include "sebaris/rules/game.hpp"

namespace sebaris::learn {

/// The game up to the first move that its rule does not allow. Decisions that were not told are
/// made up, since they make no difference to the stones. If the moves do not fit the opening, the
/// game has none.
Game legal_part(Variant variant, std::span<const Move> moves, const Decisions& decisions);

}  // namespace sebaris::learn
