// Game time for a server that has its database to itself.
#pragma once

#include "sqlite/connection.hpp"
#include "timekeeper.hpp"

namespace sebaris::store {

/// Clears away the seeks, presence and leases of the server before, and goes on from the time at
/// which that stopped. Any start but the first is a resumption.
std::unique_ptr<Timekeeper> start_alone(SqliteConnection& db, SteadyTime steady_time);

/// Never moves the stored time back.
void save_time(Connection& db, const SavedTime& time);

}  // namespace sebaris::store
