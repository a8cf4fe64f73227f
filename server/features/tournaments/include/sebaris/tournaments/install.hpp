// Tournaments: Swiss, round robin and arena. docs/tournaments.md describes them.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::tournaments {

void install(Registry& registry);

}  // namespace sebaris::server::tournaments
