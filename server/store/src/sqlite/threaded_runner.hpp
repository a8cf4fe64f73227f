// Runs the store's jobs on threads of their own: one that writes, and a few that read.
#pragma once

#include "sebaris/core/sql/job.hpp"

#include "sqlite/connection.hpp"
#include "sqlite/files.hpp"

namespace sebaris::server::store {

struct OpenDatabase {
    // They close in the opposite order: the writer tidies up after the readers, under the lock.
    DatabaseLock lock;
    std::unique_ptr<SqliteConnection> writer;
    std::vector<std::unique_ptr<SqliteConnection>> readers;
};

std::unique_ptr<Runner> make_threaded_runner(OpenDatabase database, Post post);

}  // namespace sebaris::server::store
