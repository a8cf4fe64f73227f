// Lists of tournaments, and a tournament's log, in SQL.
#pragma once

#include "sebaris/core/paging.hpp"
#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"
#include "sebaris/protocol/participation.hpp"

#include "values.hpp"

namespace sebaris::server::tournaments::sql {

struct Filter {
    std::optional<Status> status;
    std::optional<std::string> club;
    std::optional<PlayerId> player;
};

protocol::Tournaments list_tournaments(Connection& db, const Asker& asker, const Filter& filter,
                                       Paging paging);

Result<protocol::TournamentLog, Refusal> read_log(Connection& db, const Asker& asker,
                                                  Paging paging);

std::vector<protocol::Participation> participations(Connection& db, PlayerId player);

}  // namespace sebaris::server::tournaments::sql
