// Clearing away expired logins, keys, codes, tickets and attempts, and old presence and notices.
#pragma once

#include "sebaris/core/sql/pruning.hpp"

namespace sebaris::server::accounts::sql {

/// Also notes those who have had a socket lately as last seen now.
void prune(Connection& db, Pruning& pruning);

}  // namespace sebaris::server::accounts::sql
