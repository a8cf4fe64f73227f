// The computer that the server hosts. It is slow, and runs on a worker.
#pragma once

#include "sebaris/core/tasks/background.hpp"
#include "sebaris/domain/decide.hpp"

namespace sebaris::server::games {

/// The hosted computer's next command. None if the server began to stop meanwhile.
std::optional<domain::Command> computer_command(const domain::Match& match,
                                                const Background& background);

}  // namespace sebaris::server::games
