// Points for beating the computer, ratings, profiles and the leaderboards.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::points {

void install(Registry& registry);

}  // namespace sebaris::server::points
