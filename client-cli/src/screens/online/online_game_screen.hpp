// The board for a game on a server, as a player or a spectator.
#pragma once

#include "sebaris/cli/remote/visit.hpp"

#include "client.hpp"

namespace sebaris::cli {

/// Stays with the game, and its rematches, until the player leaves. The game goes on without them.
/// `sought` are the terms of the seek during which it began, and which it may not have come from.
Attempt<> open_online_game(Client& client, Visit& visit, std::string game,
                           std::optional<protocol::Terms> sought = {});

}  // namespace sebaris::cli
