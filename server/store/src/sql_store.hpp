// The store on any SQL database, wherever its jobs run.
#pragma once

#include <memory>

#include "sebaris/app/ports/store.hpp"

#include "job.hpp"

namespace sebaris::store {

/// For a server that is the only one on its database: clears away the seeks, presence and leases
/// of the one before, and gives the time at which to go on.
SavedTime start_alone(Connection& db);

std::unique_ptr<app::Store> make_store(std::unique_ptr<Runner> runner, GameTime time);

}  // namespace sebaris::store
