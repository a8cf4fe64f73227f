// Everything that the server remembers, whichever database holds it.
#pragma once

#include <span>
#include <stdexcept>

#include "sebaris/app/histogram.hpp"
#include "sebaris/app/ports/admin_store.hpp"
#include "sebaris/app/ports/game_store.hpp"

namespace sebaris::app {

/// Thrown by any task of the store when the database fails or its queue is full. A write that
/// throws may or may not have been made.
class StoreUnavailable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Thrown instead when what is stored cannot be read, so that trying again is no use.
class DamagedData : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// How long things are kept after their last use.
struct Lifetimes {
    domain::Millis command_keys{};
    /// Of those who have no login left, and so no way back.
    domain::Millis guests{};
    /// Of invitations to games that never began.
    domain::Millis lapsed_invitations{};
};

struct StoreLoad {
    std::int64_t waiting_reads = 0;
    std::int64_t waiting_writes = 0;
    /// From a write's start until it is on disk.
    Histogram commits;
};

/// Used from the I/O thread, which it never blocks. Each task is atomic. A write is on disk when
/// its task ends, and is seen by every task that starts after that.
class Store {
public:
    virtual ~Store() = default;

    virtual AccountStore& accounts() = 0;
    virtual AdminStore& admin() = 0;
    virtual GameStore& games() = 0;
    virtual LobbyStore& lobby() = 0;
    virtual PointStore& points() = 0;

    /// Never goes back, and after a restart is not before any stored event. It runs only a couple
    /// of seconds ahead of the last successful write, so it stops when the database does.
    virtual domain::Instant game_time() = 0;
    /// When game time began to run again after each of the last few restarts and stops, oldest
    /// first. Valid until the caller next suspends.
    virtual std::span<const domain::Instant> resumptions() = 0;

    /// Whether game time has stopped, because no write has succeeded lately.
    virtual bool is_stalled() = 0;

    /// Writes the game time. The server calls it twice a second. After a minute in which no write
    /// changed anything, failed or hung, only one call in ten seconds goes to the disk, and the
    /// others count as successful writes.
    virtual Task<> heartbeat() = 0;

    /// Removes some of what has expired or outlived its lifetime, and gives whether there may be
    /// more. Players who have had a socket lately are noted as last seen at `now`. A calendar that
    /// has leapt ahead is believed only gradually, so a wrong clock does not cost guests their
    /// points.
    virtual Task<bool> prune(domain::WallTime now, Lifetimes lifetimes) = 0;

    virtual const StoreLoad& load() = 0;
};

}  // namespace sebaris::app
