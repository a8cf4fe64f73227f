// Accounts and guests: their logins, tokens, blocks and presence.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::accounts {

void install(Registry& registry);

}  // namespace sebaris::server::accounts
