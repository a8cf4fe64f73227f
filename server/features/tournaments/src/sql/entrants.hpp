// Those who have entered a tournament: finding, pausing and removing them, in SQL.
#pragma once

#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"

#include "values.hpp"

namespace sebaris::server::tournaments::sql {

using Objection = std::optional<Refusal>;

std::optional<Entrant> entrant_of(Connection& db, const Tournament& tournament, PlayerId player);
/// `name` is an account's, or `~` and an entrant's number.
std::optional<Entrant> find_entrant(Connection& db, const Tournament& tournament,
                                    std::string_view name);

/// Online, but with no client that would be told of the tournament's games.
bool is_outdated(Connection& db, const Tournament& tournament, PlayerId player);

/// `state` is `withdrawn` or `removed`. The tournament has yet to be saved.
void take_out(Connection& db, const Tournament& tournament, Entrant& entrant, EntrantState state);

/// Before a round that is due, pauses those who are online only with clients that would not hear of
/// their game. Gives the tournament as it leaves it.
std::optional<Tournament> pause_outdated(Connection& db, const std::string& id, Instant now);

Objection change_entrant(Connection& db, const Asker& asker, const std::string& name,
                         const protocol::EntrantChange& change);
Objection withdraw(Connection& db, const Asker& asker, const std::string& name);

}  // namespace sebaris::server::tournaments::sql
