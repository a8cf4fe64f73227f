// A full-width look for wins that are a few moves away, which a small selective search may prune.
#pragma once

#include "position.hpp"

namespace sebaris::ai {

/// The mover's own stones and the replies between them, up to and including the five.
constexpr int short_win_plies = 7;

/// The first move of the quickest forced five within `short_win_plies`, or else `no_cell`.
Cell short_win(Position& position);

}  // namespace sebaris::ai
