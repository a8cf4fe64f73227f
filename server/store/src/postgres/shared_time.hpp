// Game time for servers that share a database: each follows the database's clock between beats.
#pragma once

#include "postgres/nodes.hpp"

namespace sebaris::server::store {

struct Upsets {
    /// Game time has resumed, after an outage of the database or of another server.
    std::function<void()> on_resumed;
    std::function<void()> on_given_up;
    /// A newer version has migrated the database.
    std::function<void()> on_schema_moved_on;
};

/// `runner` gives up silent servers, and must be the database's.
std::unique_ptr<Timekeeper> make_shared_time(Pulse first, Runner& runner, Upsets upsets);

}  // namespace sebaris::server::store
