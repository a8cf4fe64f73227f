// Who gets in, in SQL: the host's policy, invitations to register, and attempts at passwords.
#pragma once

#include "sebaris/app/ports/admin_store.hpp"

#include "sql.hpp"

namespace sebaris::store {

domain::Policy read_policy(Connection& db);

std::optional<domain::Refusal> objection_to_admitting(Connection& db, const std::string& invite,
                                                      domain::WallTime now);
/// Takes a use of the invitation, if the policy asks for one. A refusal changes nothing.
std::optional<domain::Refusal> admit(Connection& db, const std::string& invite,
                                     domain::WallTime now);

/// Gives the wait for the next attempt instead, if the allowance has none left.
std::optional<domain::Millis> count_attempt(Connection& db, const std::string& key, app::Pace pace,
                                            domain::Instant now);
void forget_attempt(Connection& db, const std::string& key, app::Pace pace);

}  // namespace sebaris::store
