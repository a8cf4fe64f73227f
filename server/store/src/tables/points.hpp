// Wins over the computer in SQL, from their arrival to their verdict.
#pragma once

#include "sebaris/app/ports/point_store.hpp"

#include "database.hpp"

namespace sebaris::store {

std::unique_ptr<app::PointStore> make_point_store(Database& database);

/// Keeps and judges a win that needs no replay.
void add_hosted_win(Connection& db, const app::ClaimedWin& claim);

/// From an id, a status, points and a reason.
app::Verdict verdict_in(Row& row);
std::optional<app::Verdict> read_verdict(Connection& db, const domain::ResultId& id);

/// As `app::AdminStore::void_results`.
int void_wins(Connection& db, domain::PlayerId player, const std::optional<domain::ResultId>& id,
              domain::WallTime now);

}  // namespace sebaris::store
