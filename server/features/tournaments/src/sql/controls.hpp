// What an organiser does to a tournament and its results, in SQL.
#pragma once

#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"

#include "values.hpp"

namespace sebaris::server::tournaments::sql {

/// The tournament has yet to be saved.
void set_paused(Connection& db, Tournament& tournament, const Asker& asker, bool paused);

std::optional<Refusal> change_tournament(Connection& db, const Asker& asker,
                                         const protocol::TournamentChange& change);
std::optional<Refusal> end_early(Connection& db, const Asker& asker);
std::optional<Refusal> delete_tournament(Connection& db, const Asker& asker);

/// Gives the pairing, whose game may still be in play.
Result<Pairing, Refusal> set_result(Connection& db, const Asker& asker, int round, int board,
                                    const protocol::BoardResult& entered);

}  // namespace sebaris::server::tournaments::sql
