// The ledger of points in SQL, and its sums for each player and period.
#pragma once

#include "sebaris/app/ports/point_store.hpp"

#include "sql.hpp"

namespace sebaris::store {

/// Pays the result with that number and uses up its keys. If one is used, gives false instead.
/// Its player must be held.
bool pay_once(Connection& db, std::int64_t result, const app::ClaimedWin& claim);

/// Makes a player's tallies and places afresh, from all the wins that still count.
void recount_points(Connection& db, domain::PlayerId player, std::span<const app::JudgedWin> wins);

app::Tally read_tally(Connection& db, domain::PlayerId player, const std::string& period);

/// Puts all of a player's tallies on their boards.
void list_points(Connection& db, domain::PlayerId player);

}  // namespace sebaris::store
