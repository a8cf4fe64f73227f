// Registering, logging in, and managing an account, over REST.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::accounts {

void install_routes(Registry& registry);

}  // namespace sebaris::server::accounts
