// Search by position in the server's public games, and the index behind it.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::explorer {

void install(Registry& registry);

}  // namespace sebaris::server::explorer
