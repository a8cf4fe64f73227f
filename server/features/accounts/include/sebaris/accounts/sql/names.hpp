// Which names may be given: none that is taken, reserved, or easily mistaken for one that is.
#pragma once

#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"
#include "sebaris/core/units.hpp"

namespace sebaris::server::accounts::sql {

/// The answer holds until the transaction ends. A `wearer`'s own name is no obstacle to them.
std::optional<Refusal> objection_to_name(Connection& db, const std::string& name,
                                         std::optional<PlayerId> wearer = std::nullopt);

// The names that moderators have reserved. A change gives false if it was so already.

bool reserve_name(Connection& db, const std::string& name);
bool release_name(Connection& db, const std::string& name);
/// The answer holds until the transaction ends.
std::int64_t count_reserved_names(Connection& db);
/// In order.
std::vector<std::string> reserved_names(Connection& db);

}  // namespace sebaris::server::accounts::sql
