// Indexes the games that have ended, behind play.
#pragma once

#include "sebaris/core/context.hpp"

namespace sebaris::server::explorer {

/// Ends when no game waits.
Task<> index_waiting_games(Context& context);

}  // namespace sebaris::server::explorer
