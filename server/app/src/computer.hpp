// The engine's two jobs on the server. Both are slow, and run on a worker.
#pragma once

#include "sebaris/app/background.hpp"
#include "sebaris/domain/decide.hpp"
#include "sebaris/domain/points.hpp"

namespace sebaris::app {

/// The hosted computer's next command. None if the server began to stop meanwhile.
std::optional<domain::Command> computer_command(const domain::Match& match,
                                                const Background& background);

/// Whether the computer makes every one of its moves in the game. None if that cannot be told: the
/// server began to stop, or the edition is a later server's.
std::optional<bool> replays(const domain::Win& win, const Background& background);

}  // namespace sebaris::app
