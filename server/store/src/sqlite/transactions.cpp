#include "sqlite/transactions.hpp"

#include <algorithm>

#include <sqlite3.h>

#include "sqlite/game_time.hpp"

namespace sebaris::server::store {
namespace {

/// Trying such a job again is no use.
bool is_damage(const std::exception& failure) {
    const auto* error = dynamic_cast<const SqliteError*>(&failure);
    return error ? error->code == SQLITE_CORRUPT
                 : dynamic_cast<const DamagedRow*>(&failure) != nullptr;
}

/// Gives the jobs the failure that ended their transaction.
void abandon(SqliteConnection& db, std::span<QueuedJob* const> jobs, std::string reason) {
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

void run_noting_changes(SqliteConnection& db, QueuedJob& job) {
    const std::int64_t changes_before = db.changes_so_far();
    job.run(db);
    job.changed_rows = db.changes_so_far() != changes_before;
}

/// Jobs hardly ever fail, and a savepoint copies every page that its job changes. False, with the
/// transaction rolled back, if one did fail.
bool run_without_savepoints(SqliteConnection& db, std::span<QueuedJob* const> batch) {
    try {
        for (QueuedJob* job : batch) {
            run_noting_changes(db, *job);
        }
        return true;
    } catch (const std::exception&) {
        if (!db.in_transaction()) throw;

        db.execute("ROLLBACK");
        return false;
    }
}

void run_in_savepoint(SqliteConnection& db, QueuedJob& job) {
    job.changed_rows = false;

    db.execute("SAVEPOINT job");
    try {
        run_noting_changes(db, job);
    } catch (const std::exception& failure) {
        // A full disk rolls back the whole transaction, and later jobs would commit one by one.
        if (!db.in_transaction()) throw;

        job.failure = failure.what();
        job.met_damage = is_damage(failure);
        db.execute("ROLLBACK TO job");
    }
    db.execute("RELEASE job");
}

bool must_be_saved(const QueuedJob* job) {
    return job->changed_rows || job->kind == JobKind::heartbeat;
}

}  // namespace

void run_read(SqliteConnection& db, QueuedJob& job) {
    try {
        db.begin_reading();
        job.run(db);
        db.execute("COMMIT");
    } catch (const std::exception& failure) {
        job.met_damage = is_damage(failure);
        abandon(db, std::array{&job}, failure.what());
    }
}

void run_writes(SqliteConnection& db, std::span<QueuedJob* const> batch) {
    try {
        db.begin_writing();
        if (!run_without_savepoints(db, batch)) {
            db.begin_writing();
            for (QueuedJob* job : batch) {
                run_in_savepoint(db, *job);
            }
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

}  // namespace sebaris::server::store
