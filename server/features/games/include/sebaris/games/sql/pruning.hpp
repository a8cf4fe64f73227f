// Clearing away invitations that lapsed long ago, and guests with nothing to come back to.
#pragma once

#include "sebaris/core/sql/pruning.hpp"

namespace sebaris::server::games::sql {

constexpr Millis lapsed_invitation_life = std::chrono::days(7);

void prune(Connection& db, Pruning& pruning);

}  // namespace sebaris::server::games::sql
