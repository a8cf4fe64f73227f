// Game time: a steady clock that stands still unless the database is known to work.
#pragma once

#include "sebaris/app/task.hpp"

#include "job.hpp"

namespace sebaris::store {

class Database;

using SteadyTime = std::function<domain::Millis()>;

inline domain::Millis steady_time() {
    return std::chrono::floor<domain::Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

/// Belongs to the I/O thread. `app::Store` says what game time promises.
class Timekeeper {
public:
    virtual ~Timekeeper() = default;

    virtual domain::Instant now() const = 0;
    virtual std::span<const domain::Instant> resumptions() const = 0;
    virtual bool is_stalled() const = 0;

    virtual app::Task<> heartbeat(Database& database) = 0;

    /// Gives the time for a write to carry.
    virtual SavedTime note_write_begun() = 0;
    virtual void note_write_ended(const QueuedJob& job) = 0;
};

}  // namespace sebaris::store
