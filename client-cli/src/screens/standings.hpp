// The leaderboards and players' profiles, a page at a time.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

Attempt<> browse_leaderboards(Client& client);
Attempt<> browse_profile(Client& client, const std::string& name);

/// `Points, this week` or `Rating, Renju`.
std::string label(const BoardQuery& query);

}  // namespace sebaris::cli
