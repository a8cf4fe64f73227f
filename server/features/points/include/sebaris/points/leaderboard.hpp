// A leaderboard over REST: the server's own, or that of a set of players such as a club.
#pragma once

#include "sebaris/core/api/call.hpp"

namespace sebaris::server::points {

/// Reads the query and answers it. Pupils are on a board only if they are `among` its players.
Reply answer_leaderboard(Call& call, std::optional<std::vector<PlayerId>> among);

}  // namespace sebaris::server::points
