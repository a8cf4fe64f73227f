// How many games one player may have, and how fast they may make them.
#pragma once

#include "sebaris/core/api/rates.hpp"
#include "sebaris/core/limits.hpp"

namespace sebaris::server {

/// For an account. A seek counts too.
constexpr Rate new_game_rate{"new games", 100, std::chrono::seconds(1)};

namespace quota {

/// Slow games are counted apart, so that they never keep a player from any other.
constexpr Quota unfinished_games{"unfinished games", 50};
constexpr Quota slow_games{"slow games", 50};
/// That wait for one player.
constexpr Quota challenges{"challenges", 50};
/// For one socket.
constexpr Quota watched_games{"watched games", 100};

}  // namespace quota
}  // namespace sebaris::server
