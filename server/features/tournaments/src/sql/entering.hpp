// Who may enter a tournament, and entering them, in SQL.
#pragma once

#include "entrants.hpp"

namespace sebaris::server::tournaments::sql {

/// Why the account cannot join, or come back, by itself.
Objection objection_to_joining(Connection& db, const Tournament& tournament,
                               const Account& account);

/// Whether the plan's class, if it is to be entered whole, is too large for the format.
bool overflows(Connection& db, const Plan& plan);
/// Enters the pupils who have no entry yet. A refusal changes nothing.
Objection enter_class(Connection& db, const Tournament& tournament, Now now);

Objection enter(Connection& db, const Asker& asker, const protocol::TournamentEntry& entry);

}  // namespace sebaris::server::tournaments::sql
