// A slow, plain check of the solver's proofs, which trusts only the rules.
#pragma once

#include "sebaris/rules/game.hpp"

namespace sebaris::ai {

/// Whether the mover loses whatever it does. Every legal move is tried. The solver is asked for the
/// winner's moves, but it is not believed: each line must end in a five on the board.
bool loses_by_force(Game& game);

}  // namespace sebaris::ai
