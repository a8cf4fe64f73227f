// Registering, logging in, and managing an account, over REST.
#pragma once

#include "sebaris/accounts/logins.hpp"
#include "sebaris/core/registry.hpp"

namespace sebaris::server::accounts {

net::Response logged_in(const Result<Login, Refusal>& login);

void install_routes(Registry& registry);
void install_recovery(Registry& registry);
void install_notices(Registry& registry);

}  // namespace sebaris::server::accounts
