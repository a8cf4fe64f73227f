// Everything that the server remembers, whichever database holds it.
#pragma once

#include <span>
#include <stdexcept>

#include "sebaris/app/ports/account_store.hpp"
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

/// Used from the I/O thread, which it never blocks. Each task is atomic. A write is on disk when
/// its task ends, and is seen by every task that starts after that.
class Store {
public:
    virtual ~Store() = default;

    virtual AccountStore& accounts() = 0;
    virtual GameStore& games() = 0;
    virtual LobbyStore& lobby() = 0;
    virtual PointStore& points() = 0;

    /// Never goes back, and after a restart is not before any stored event. It runs only a couple
    /// of seconds ahead of the last successful write, so it stops when the database does.
    virtual domain::Instant game_time() = 0;
    /// When game time began to run again after each of the last few restarts and stops, oldest
    /// first. Valid until the caller next suspends.
    virtual std::span<const domain::Instant> resumptions() = 0;

    /// Writes the game time. The server calls it twice a second. After a minute in which no write
    /// changed anything, failed or hung, only one call in ten seconds goes to the disk, and the
    /// others count as successful writes.
    virtual Task<> heartbeat() = 0;

    /// Removes logins that expired before `now`, and command keys used before `keys_before`.
    /// Players who have had a socket lately are noted as last seen at `now`.
    virtual Task<> prune(domain::WallTime now, domain::WallTime keys_before) = 0;
};

}  // namespace sebaris::app
