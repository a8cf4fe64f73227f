// The real store with no disk, thread or clock of its own, for a seeded simulation.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "sebaris/core/sql/database.hpp"

namespace sebaris::server::store {

/// One task's visit to the database. Call `run` later or never, and then `finish`, each while the
/// store lives. Like the real writer, run the jobs that write in the order of their submission.
struct Job {
    bool writes = false;
    std::function<void()> run;
    /// With `failed`, the task throws `StoreUnavailable`, whether or not the job ran.
    std::function<void(bool failed)> finish;
};

/// Where the store gets its time, and hands its jobs.
struct Simulator {
    std::function<Millis()> steady_time;
    std::function<void(Job)> submit;
};

class SqliteConnection;

/// A migrated SQLite database in memory. It must outlive its stores.
class SimulatedDatabase {
public:
    explicit SimulatedDatabase(const Hooks& hooks);
    ~SimulatedDatabase();

    /// Opening it again is a restart after a crash.
    std::unique_ptr<Database> open(Simulator simulator);

    /// The first value that a query gives, or 0 if that is null or there is none.
    std::int64_t ask(std::string_view sql);

private:
    std::unique_ptr<SqliteConnection> connection_;
};

}  // namespace sebaris::server::store
