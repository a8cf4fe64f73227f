// A player's profile: their standing, rating graphs, results against the viewer, and games.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

Attempt<> browse_profile(Client& client, const std::string& name);

/// Both are empty where there is nothing to show, as on a server of release 0.1.0.
Lines describe_head_to_head(const Client& client, const protocol::Profile& profile);
Lines describe_rating_graphs(const Client& client, const protocol::Profile& profile);

}  // namespace sebaris::cli
