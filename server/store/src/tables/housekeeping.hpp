// Clearing away what nobody needs any more, in SQL.
#pragma once

#include "database.hpp"

namespace sebaris::store {

/// Marks the players of a server that has gone as away, withdraws the seeks of those who are on no
/// other, and frees the claims that it was replaying. Gives whether it had any players.
bool clear_up_after(Connection& db, NodeId node, domain::Instant now);

/// As `app::Store::prune`.
bool prune_some(Connection& db, domain::WallTime wall_time, domain::Instant now,
                const app::Lifetimes& lifetimes);

}  // namespace sebaris::store
