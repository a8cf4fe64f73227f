// The games' share of the API.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::games {

void install_commands(Registry& registry);
void install_routes(Registry& registry);
void install_record_route(Registry& registry);

}  // namespace sebaris::server::games
