// Who gets in, in SQL: the host's policy, invitations to register, and attempts at passwords.
#pragma once

#include "sebaris/core/api/rates.hpp"
#include "sebaris/core/sql/connection.hpp"
#include "sebaris/domain/policy.hpp"

namespace sebaris::server::accounts::sql {

domain::Policy read_policy(Connection& db);

/// Why the host's policy admits no new account with this code, which may be empty.
std::optional<Refusal> objection_to_registering(Connection& db, const std::string& invite,
                                                WallTime now);
/// Takes a use of the invitation, if the policy asks for one. A refusal changes nothing.
std::optional<Refusal> admit(Connection& db, const std::string& invite, WallTime now);

/// Counts an attempt against an allowance that all servers share. If it has none left, gives the
/// wait for the next instead.
std::optional<Millis> take_attempt(Connection& db, const std::string& key, const Rate& rate,
                                   Instant now);
void return_attempt(Connection& db, const std::string& key, const Rate& rate);

}  // namespace sebaris::server::accounts::sql
