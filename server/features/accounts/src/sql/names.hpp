// Which names may be given: none that is taken, reserved, or easily mistaken for one that is.
#pragma once

#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"
#include "sebaris/core/units.hpp"

namespace sebaris::server::accounts::sql {

/// The answer holds until the transaction ends. A `wearer`'s own name is no obstacle to them.
std::optional<Refusal> objection_to_name(Connection& db, const std::string& name,
                                         std::optional<PlayerId> wearer = std::nullopt);

}  // namespace sebaris::server::accounts::sql
