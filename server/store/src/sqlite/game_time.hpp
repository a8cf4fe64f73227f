// Game time for a server that has its database to itself.
#pragma once

#include "sebaris/core/sql/timekeeper.hpp"

#include "sqlite/connection.hpp"

namespace sebaris::server::store {

using SteadyTime = std::function<Millis()>;

/// Fires `NodeGone` for the previous run, and resumes game time where that run stopped. Any start
/// but the first is a resumption.
std::unique_ptr<Timekeeper> start_alone(SqliteConnection& db, SteadyTime steady_time);

/// Never moves the stored time back.
void save_time(Connection& db, const SavedTime& time);

}  // namespace sebaris::server::store
