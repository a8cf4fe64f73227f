// The index of positions in SQL: filling it, and searching it.
#pragma once

#include "sebaris/accounts/sql/circles.hpp"
#include "sebaris/explorer/position.hpp"
#include "sebaris/games/sql/lists.hpp"

namespace sebaris::server::explorer::sql {

/// A position that so many games have reached has its sums stored, so a search never reads more
/// visits than this. Another number would need a migration.
constexpr std::int64_t crowd = 16;

// Filling

/// The numbers of the newest games that have ended and wait to be indexed.
std::vector<std::int64_t> waiting_games(Connection& db, int limit);
std::int64_t count_waiting_games(Connection& db);

/// Plays an ended game's log. One that was neither won nor drawn at the board has no visits.
std::vector<Visit> replay(Connection& db, std::int64_t game);

/// Stores the visits of those of `games` that still wait and are public, and then none of `games`
/// waits. So a repeat, or another server's doing the same, adds nothing.
void add_games(Connection& db, const std::vector<std::int64_t>& games, std::vector<Visit> visits);

/// The games that were held back for this player wait again.
void reconsider_games(Connection& db, const accounts::PupilReleased& released);

// Searching. `positions` are keys.

std::vector<Branch> branches_at(Connection& db, const std::vector<std::int64_t>& positions);

/// The newest first.
games::sql::GameList games_at(Connection& db, const std::vector<std::int64_t>& positions,
                              std::optional<std::int64_t> before, int limit);

}  // namespace sebaris::server::explorer::sql
