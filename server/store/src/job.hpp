// One task's work in the database, and the transactions in which it runs.
#pragma once

#include "game_time.hpp"

namespace sebaris::store {

enum class Access : std::uint8_t {
    read,
    write,
    heartbeat,  ///< A write that saves the game time even if nothing else has changed.
};

/// Lives in its task's coroutine frame, and is a runner's from `submit` until `finish`.
class QueuedJob {
public:
    virtual ~QueuedJob() = default;

    virtual void run(Connection& db) = 0;
    /// Resumes the task, which destroys the job. For the I/O thread.
    virtual void finish() = 0;

    Access access = Access::read;
    /// As of a write's submission, and so not before any event that it holds.
    SavedTime time;

    std::optional<std::string> failure;
    bool met_damage = false;
    bool changed_rows = false;
    bool time_saved = false;
};

/// Decides where and when jobs run. Writes run in the order of their submission.
class Runner {
public:
    virtual ~Runner() = default;

    /// False if the queue is full. For the I/O thread.
    virtual bool submit(QueuedJob& job) = 0;
};

/// Runs the job on one snapshot.
void run_read(Connection& db, QueuedJob& job);

/// Runs the jobs, oldest first, in one transaction. A job that fails is undone alone, unless it
/// takes the transaction with it. If nothing changed, nothing is written.
void run_writes(Connection& db, std::span<QueuedJob* const> batch);

}  // namespace sebaris::store
