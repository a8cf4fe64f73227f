// The counts of the host's overview, in SQL.
#pragma once

#include "sebaris/core/sql/connection.hpp"
#include "sebaris/moderation/events.hpp"

namespace sebaris::server::moderation::sql {

struct Survey {
    protocol::Overview overview;
    std::optional<WallTime> last_download;
};

Survey survey(Connection& db, WallTime now);

}  // namespace sebaris::server::moderation::sql
