// The leaderboards, a page at a time.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

/// The server's own, or a club's.
Attempt<> browse_leaderboards(Client& client, const std::optional<protocol::Club>& club = {});

/// `Points, this week` or `Rating, Renju`.
std::string label(const BoardQuery& query);

}  // namespace sebaris::cli
