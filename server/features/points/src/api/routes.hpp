// Results, profiles and leaderboards over REST.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::points {

void install_routes(Registry& registry);

}  // namespace sebaris::server::points
