// Making a tournament, starting it, and making its next round due, in SQL.
#pragma once

#include "sebaris/accounts/sql/command_keys.hpp"
#include "sebaris/core/refusal.hpp"

#include "values.hpp"

namespace sebaris::server::tournaments::sql {

/// Gives the id that stands for the request: the first answer to a known `key`, else the asker's.
Result<std::string, Refusal> add_tournament(Connection& db, const Asker& asker, const Plan& plan,
                                            const std::optional<std::string>& club,
                                            const std::optional<accounts::sql::CommandKey>& key);

/// Those for which the director may have something to do.
std::vector<std::string> tournaments_with_work(Connection& db, Now now);

// The director pairs the round afterwards. `next_week` is the id for the next of a weekly series.

std::optional<Refusal> start_by_hand(Connection& db, const Asker& asker,
                                     const protocol::TournamentStart& start,
                                     const std::string& next_week);
/// Does nothing before its hour. Gives the tournament as it leaves it.
std::optional<Tournament> start_by_the_clock(Connection& db, const Asker& clock,
                                             const std::string& next_week);

}  // namespace sebaris::server::tournaments::sql
