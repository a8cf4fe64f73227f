// The computer that the server hosts. It is slow, and runs on a worker.
#pragma once

#include "sebaris/core/context.hpp"
#include "sebaris/domain/decide.hpp"

namespace sebaris::server::games {

/// The hosted computer's next command, for `match` as it stands when its turn comes. Addresses take
/// turns, and so do the players at one address. None if the computer is no longer to act, its queue
/// is full, or the server began to stop.
Task<std::optional<domain::Command>> computer_command(Context& context, const domain::Match& match);

}  // namespace sebaris::server::games
