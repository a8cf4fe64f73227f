// Clearing away games that lapsed or were aborted long ago, and guests with no way back.
#pragma once

#include "sebaris/core/sql/pruning.hpp"

namespace sebaris::server::games::sql {

constexpr Millis lapsed_invitation_life = std::chrono::days(7);

void prune(Connection& db, Pruning& pruning);

}  // namespace sebaris::server::games::sql
