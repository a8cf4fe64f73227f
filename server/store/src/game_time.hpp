// Game time: a steady clock that stands still unless the database is known to work.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "sql.hpp"

namespace sebaris::store {

using SteadyTime = std::function<domain::Millis()>;

/// What the database keeps of game time.
struct SavedTime {
    domain::Instant instant;
    /// Oldest first.
    std::vector<domain::Instant> resumptions;
};

/// The time at which a starting server goes on. Any start but the first is a resumption.
SavedTime resume_time(Connection& db);
/// Never moves the stored time back.
void save_time(Connection& db, const SavedTime& time);

/// Belongs to the I/O thread.
class GameTime {
public:
    GameTime(SavedTime start, SteadyTime steady_time);

    domain::Instant now() const { return std::min(unchecked(), horizon_); }
    std::span<const domain::Instant> resumptions() const { return resumptions_; }

    /// The present instant, and the resumptions that the database may lack.
    SavedTime unsaved() const;
    /// The database has committed `time`.
    void note_saved(const SavedTime& time);
    domain::Instant last_saved() const { return last_saved_; }

    /// Lets time run a little further, from where it stopped if it had.
    void run_on();

private:
    domain::Instant unchecked() const { return origin_ + steady_time_(); }

    SteadyTime steady_time_;
    /// The instant at which the steady clock would have read zero, had time never stopped.
    domain::Instant origin_;
    domain::Instant horizon_;
    domain::Instant last_saved_;
    std::vector<domain::Instant> resumptions_;
    std::vector<domain::Instant> unsaved_resumptions_;
};

}  // namespace sebaris::store
