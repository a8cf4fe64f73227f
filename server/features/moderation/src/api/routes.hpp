// The routes under `/admin`, in groups.
#pragma once

#include "sebaris/core/registry.hpp"

namespace sebaris::server::moderation {

void install_overview_routes(Registry& registry);
void install_player_routes(Registry& registry);
void install_server_routes(Registry& registry);

}  // namespace sebaris::server::moderation
