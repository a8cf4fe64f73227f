// The live lobby: ways to start a game, challenges, one's own games, seeks, games and players.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

Attempt<> visit_lobby(Client& client);

}  // namespace sebaris::cli
