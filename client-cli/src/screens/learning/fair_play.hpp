// Keeps hints and reviews away from the player's own unfinished games for points or a rating.
#pragma once

#include "client.hpp"

namespace sebaris::cli {

/// Fails, with the reason, if the engine may not look at `game`. The game on this device whose id
/// is `forfeited` does not count, since it is about to give up its points.
Attempt<> check_fair_play(Client& client, const Game& game, const std::string& forfeited = {});

}  // namespace sebaris::cli
