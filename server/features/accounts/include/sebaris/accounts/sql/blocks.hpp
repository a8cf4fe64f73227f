// Who has blocked whom, in SQL.
#pragma once

#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::accounts::sql {

/// False, with nothing changed, if the player would have more than `most` blocks.
bool block(Connection& db, PlayerId player, PlayerId other, int most);
void unblock(Connection& db, PlayerId player, PlayerId other);

/// The names that the player has blocked, in order, less pupils who have since left their sight.
std::vector<std::string> blocked_names(Connection& db, PlayerId player);
/// Those who have blocked the player.
std::vector<PlayerId> blockers_of(Connection& db, PlayerId player);
/// Whether either has blocked the other.
bool are_kept_apart(Connection& db, PlayerId one, PlayerId other);

}  // namespace sebaris::server::accounts::sql
