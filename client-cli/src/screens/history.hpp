// The player's finished games: on this device, on their others, and online.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

Lines describe_all_games(Client& client);

}  // namespace sebaris::cli
