// Logins and personal tokens in SQL.
#pragma once

#include "sebaris/core/identity.hpp"
#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::accounts::sql {

/// The player must be held, or new.
void insert_token(Connection& db, PlayerId player, const TokenRecord& token);

/// Adds nothing and gives false unless the account's password hash is still `password_hash`, and it
/// is not banned, so that a login which races a reset or a ban does not outlive it.
bool add_token(Connection& db, PlayerId player, const std::string& password_hash,
               const TokenRecord& token);

/// The same, with a refusal. The count is taken with the player held, so requests side by side
/// cannot pass `most`.
std::optional<Refusal> add_personal_token(Connection& db, const Account& owner,
                                          const TokenRecord& token, int most);

/// Expired tokens are found too: that is for the caller to judge.
std::optional<Identity> find_token_hashed(Connection& db, const std::string& hash);
std::optional<Identity> find_token(Connection& db, const std::string& id);
/// Oldest first.
std::vector<TokenRecord> personal_tokens(Connection& db, PlayerId player);

void extend_token(Connection& db, const std::string& id, WallTime expires_at);
/// False if the player has no such token.
bool remove_token(Connection& db, PlayerId player, const std::string& id);
void remove_tokens(Connection& db, PlayerId player);

}  // namespace sebaris::server::accounts::sql
