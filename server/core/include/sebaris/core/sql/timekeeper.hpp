// Game time: a steady clock that stands still unless the database is known to work.
#pragma once

#include "sebaris/core/sql/job.hpp"
#include "sebaris/core/tasks/task.hpp"

namespace sebaris::server {

class Database;

/// Belongs to the I/O thread. `Database` says what game time promises.
class Timekeeper {
public:
    virtual ~Timekeeper() = default;

    virtual Instant now() const = 0;
    virtual std::span<const Instant> resumptions() const = 0;
    virtual bool is_stalled() const = 0;

    /// How many servers shared the database at the last heartbeat.
    virtual int nodes() const { return 1; }
    /// Whether game time can be trusted again only after a heartbeat, since the last one failed.
    virtual bool has_lost_touch() const { return false; }

    virtual Task<> heartbeat(Database& database) = 0;

    /// Gives the time for a write to carry.
    virtual SavedTime note_write_begun() = 0;
    virtual void note_write_ended(const QueuedJob& job) = 0;
};

}  // namespace sebaris::server
