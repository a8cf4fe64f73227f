// Accounts, tokens and blocks in SQL.
#pragma once

#include "sebaris/app/ports/account_store.hpp"

#include "database.hpp"

namespace sebaris::store {

std::unique_ptr<app::AccountStore> make_account_store(Database& database);

/// The start of a query for `account_in`, to which `AND …` may be added.
constexpr const char* select_account = R"(
    SELECT id, name, password_hash, bot, created_at, banned_at IS NOT NULL
    FROM players WHERE name IS NOT NULL)";

app::Account account_in(Row& row);
std::optional<app::Account> read_account(Connection& db, domain::PlayerId player);
std::optional<app::Account> read_account_named(Connection& db, const std::string& name);

/// Comes before any change to a player's account, tokens, seeks, results or standing. False for a
/// deleted account, to which nothing more may be added.
bool hold_player(Connection& db, domain::PlayerId player);
/// The lower id first, so that two transactions do not wait for each other.
void hold_players(Connection& db, domain::PlayerId one, domain::PlayerId other);

/// The row stays, because games refer to it.
void erase_account(Connection& db, domain::PlayerId player);

void note_seen(Connection& db, domain::PlayerId player, domain::WallTime time);

std::vector<domain::PlayerId> read_blockers(Connection& db, domain::PlayerId player);

}  // namespace sebaris::store
