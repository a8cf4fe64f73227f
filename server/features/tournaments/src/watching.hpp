// Following a tournament on a socket: a small hint after each change, and never the standings.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::tournaments {

void install_watching(Registry& registry);

}  // namespace sebaris::server::tournaments
