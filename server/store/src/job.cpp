#include "job.hpp"

#include <algorithm>

namespace sebaris::store {
namespace {

/// Gives the jobs the failure that ended their transaction.
void abandon(Connection& db, std::span<QueuedJob* const> jobs, std::string reason) {
    try {
        if (db.in_transaction()) db.execute("ROLLBACK");
    } catch (const std::exception& failure) {
        // The next transaction will fail to begin, and so try this again.
        reason.append("; then ").append(failure.what());
    }

    for (QueuedJob* job : jobs) {
        job->failure = reason;
    }
}

void run_in_savepoint(Connection& db, QueuedJob& job) {
    const std::int64_t changes_before = db.changes_so_far();

    db.execute("SAVEPOINT job");
    try {
        job.run(db);
        job.changed_rows = db.changes_so_far() != changes_before;
    } catch (const std::exception& failure) {
        // A full disk rolls back the whole transaction, and later jobs would commit one by one.
        if (!db.in_transaction()) throw;

        job.failure = failure.what();
        db.execute("ROLLBACK TO job");
    }
    db.execute("RELEASE job");
}

bool must_be_saved(const QueuedJob* job) {
    return job->changed_rows || job->access == Access::heartbeat;
}

}  // namespace

void run_read(Connection& db, QueuedJob& job) {
    try {
        db.begin_reading();
        job.run(db);
        db.execute("COMMIT");
    } catch (const std::exception& failure) {
        job.met_damage = dynamic_cast<const DamagedRow*>(&failure) != nullptr;
        abandon(db, std::array{&job}, failure.what());
    }
}

void run_writes(Connection& db, std::span<QueuedJob* const> batch) {
    try {
        db.begin_writing();
        for (QueuedJob* job : batch) {
            run_in_savepoint(db, *job);
        }

        const bool saves = std::ranges::any_of(batch, must_be_saved);
        if (saves) save_time(db, batch.back()->time);
        db.execute("COMMIT");

        for (QueuedJob* job : batch) {
            job->time_saved = saves;
        }
    } catch (const std::exception& failure) {
        abandon(db, batch, failure.what());
    }
}

}  // namespace sebaris::store
