// Accounts, tokens and blocks in SQL.
#pragma once

#include "sebaris/app/ports/account_store.hpp"

#include "database.hpp"

namespace sebaris::store {

std::unique_ptr<app::AccountStore> make_account_store(Database& database);

/// False for a deleted account, to which nothing more may be added.
///
/// Sole writer: whatever asks this before a write, and whatever changes a player's standing, must
/// hold the player's row.
bool player_exists(Connection& db, domain::PlayerId player);

void note_seen(Connection& db, domain::PlayerId player, domain::WallTime time);

std::vector<domain::PlayerId> read_blockers(Connection& db, domain::PlayerId player);

}  // namespace sebaris::store
