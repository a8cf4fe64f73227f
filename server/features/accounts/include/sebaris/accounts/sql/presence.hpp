// Who has a socket on which server, in SQL. It does not outlive that server.
#pragma once

#include "sebaris/core/sql/database.hpp"

namespace sebaris::server::accounts::sql {

/// Says whether the player has a socket on this server. Calls take effect in the order made.
/// `protocol` is the newest among the player's sockets on this server, and none if they have none.
Task<> set_connected(Database& database, PlayerId player, std::optional<int> protocol);

/// None while the player has a socket on any server. For a player who has not been seen lately,
/// some instant long past, but never one before game time last resumed.
Task<std::optional<Instant>> away_since(Database& database, PlayerId player);

void mark_players_away(Connection& db, NodeGone& gone);

}  // namespace sebaris::server::accounts::sql
