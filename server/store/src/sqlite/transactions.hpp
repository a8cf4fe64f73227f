// The transactions in which jobs run on SQLite.
#pragma once

#include "sebaris/core/sql/job.hpp"

#include "sqlite/connection.hpp"

namespace sebaris::server::store {

/// Runs the job on one snapshot.
void run_read(SqliteConnection& db, QueuedJob& job);

/// Runs the jobs, oldest first, in one transaction. A job that fails is undone alone, unless it
/// takes the transaction with it. If nothing changed, nothing is written.
void run_writes(SqliteConnection& db, std::span<QueuedJob* const> batch);

}  // namespace sebaris::server::store
