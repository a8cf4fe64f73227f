// Roles in SQL. A write that takes one asks here first, so that the role holds until it commits.
#pragma once

#include "sebaris/core/identity.hpp"
#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::accounts::sql {

/// Who acts. None is `sebaris-server admin`, which is above every role.
using Actor = std::optional<Identity>;

/// Holds the actor, and refuses if their token has ended or no longer carries the role.
std::optional<Refusal> objection_to_actor(Connection& db, const Actor& actor, Role needed);

/// Also holds `player`, and refuses one who is gone or whose role is as high as the actor's.
std::optional<Refusal> objection_to_acting_on(Connection& db, const Actor& actor, Role needed,
                                              PlayerId player);

/// Refuses if the player is the last host who is not banned. It comes before a change of role, a
/// ban or a deletion, and holds until the transaction ends.
std::optional<Refusal> objection_to_losing(Connection& db, PlayerId player);

/// The answer holds until the transaction ends.
bool has_host(Connection& db);

/// Ends the reset links that were made for the player or by them. False if it was their role.
Result<bool, Refusal> set_role(Connection& db, PlayerId player, Role role);

}  // namespace sebaris::server::accounts::sql
