// The list of a server's tournaments.
#pragma once

#include "sebaris/cli/remote/visit.hpp"

#include "client.hpp"

namespace sebaris::cli {

/// Those in play, those to come, and the latest that have ended.
Attempt<protocol::Tournaments> current_tournaments(const Api& api);

Attempt<> browse_tournaments(Client& client, Visit& visit);

}  // namespace sebaris::cli
