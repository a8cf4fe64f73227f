// The leaderboards, a page at a time.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

Attempt<> browse_leaderboards(Client& client);

/// `Points, this week` or `Rating, Renju`.
std::string label(const BoardQuery& query);

}  // namespace sebaris::cli
