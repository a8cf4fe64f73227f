// One task's work in the database.
#pragma once

#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server {

enum class JobKind : std::uint8_t {
    read,
    write,
    heartbeat,  ///< A write that saves the game time even if nothing else has changed.
};

/// An event that is this far behind the other servers' time comes from one that was frozen.
constexpr std::chrono::seconds event_staleness{3};

struct Manner {
    JobKind kind = JobKind::read;
    /// Writes with the same lane run in the order of their submission.
    std::optional<std::int64_t> lane;
    /// It is atomic as it is, and needs no transaction around it.
    bool is_one_statement = false;
    /// It holds events, so it must fail once other servers are `event_staleness` past its time.
    bool is_timely = false;
};

/// What the database keeps of game time.
struct SavedTime {
    Instant instant;
    /// Oldest first.
    std::vector<Instant> resumptions;
};

/// Lives in its task's coroutine frame, and is a runner's from `submit` until `finish`.
class QueuedJob : public Manner {
public:
    explicit QueuedJob(const Manner& manner) : Manner(manner) {}
    virtual ~QueuedJob() = default;

    /// May be called again after its transaction has been rolled back.
    virtual void run(Connection& db) = 0;
    /// Resumes the task, which destroys the job. For the I/O thread.
    virtual void finish() = 0;

    /// As of a write's submission, and so not before any event that it holds.
    SavedTime time;

    std::optional<std::string> failure;
    bool met_damage = false;
    bool changed_rows = false;
    bool time_saved = false;
};

/// Decides where and when jobs run.
class Runner {
public:
    virtual ~Runner() = default;

    /// False if the queue is full. For the I/O thread.
    virtual bool submit(QueuedJob& job) = 0;
};

}  // namespace sebaris::server
