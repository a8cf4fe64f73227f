// Entering a tournament, pausing in it and leaving it, in SQL.
#pragma once

#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"

#include "values.hpp"

namespace sebaris::server::tournaments::sql {

std::optional<Entrant> entrant_of(Connection& db, const Tournament& tournament, PlayerId player);

/// Why the account cannot join, or come back, by itself.
std::optional<Refusal> objection_to_joining(Connection& db, const Tournament& tournament,
                                            const Account& account);

/// Whether the plan's class, if it is to be entered whole, is too large for the format.
bool overflows(Connection& db, const Plan& plan);
/// Enters the pupils who have no entry yet. A refusal changes nothing.
std::optional<Refusal> enter_class(Connection& db, const Tournament& tournament, Now now);

/// `state` is `withdrawn` or `removed`. The tournament has yet to be saved.
void take_out(Connection& db, const Tournament& tournament, Entrant& entrant, EntrantState state);

/// Before a round that is due, pauses those who are online only with clients that would not hear of
/// their game. Gives the tournament as it leaves it.
std::optional<Tournament> pause_outdated(Connection& db, const std::string& id, Instant now);

// Requests. `name` is an account's, or `~` and an entrant's number.

std::optional<Refusal> enter(Connection& db, const Asker& asker,
                             const protocol::TournamentEntry& entry);
std::optional<Refusal> change_entrant(Connection& db, const Asker& asker, const std::string& name,
                                      const protocol::EntrantChange& change);
std::optional<Refusal> withdraw(Connection& db, const Asker& asker, const std::string& name);

}  // namespace sebaris::server::tournaments::sql
