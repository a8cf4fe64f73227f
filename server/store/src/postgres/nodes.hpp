// The servers on a database, in SQL: their heartbeat, and what becomes of one that has gone.
#pragma once

#include "sebaris/core/sql/database.hpp"

#include "postgres/connection.hpp"

namespace sebaris::server::store {

/// What a heartbeat learns.
struct Pulse {
    SavedTime time;
    /// Differs from the last beat's if the others have given this server up meanwhile.
    std::int64_t joined = 0;
    /// How many servers there are.
    int nodes = 1;
    /// `give_up_silent_nodes` has something to do.
    bool has_silent_nodes = false;
    /// How many migrations have run.
    std::int64_t schema = 0;
};

NodeId new_node_id();
PostgresAddress address_of(NodeId node, const std::string& url, const Hooks& hooks);

/// Needs no transaction. A server's first beat makes it one of those on the database.
Pulse beat(Connection& db, NodeId node);

/// For a server that starts, most likely in place of one that was killed. In a transaction.
void give_up_unconnected_nodes(Connection& db, Instant now);

/// In a transaction.
void give_up_silent_nodes(Connection& db, Instant now);

/// In a transaction.
void leave(Connection& db, NodeId node, Instant now);

}  // namespace sebaris::server::store
