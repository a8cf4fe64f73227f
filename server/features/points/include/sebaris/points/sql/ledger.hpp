// The ledger of points in SQL, and its sums for each player and period.
#pragma once

#include "sebaris/core/sql/connection.hpp"
#include "sebaris/points/values.hpp"

namespace sebaris::server::points::sql {

/// Pays the result with that number and uses up its keys. If one is used, gives false instead.
/// Its player must be held.
bool pay_once(Connection& db, std::int64_t result, const ClaimedWin& claim);

/// Makes a player's tallies and places afresh, from all the wins that still count.
void recount_points(Connection& db, PlayerId player, std::span<const JudgedWin> wins);

Tally read_tally(Connection& db, PlayerId player, const std::string& period);

/// Puts all of a player's tallies on their boards.
void list_points(Connection& db, PlayerId player);

}  // namespace sebaris::server::points::sql
