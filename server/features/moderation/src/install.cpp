#include "sebaris/moderation/install.hpp"

#include "api/routes.hpp"

namespace sebaris::server::moderation {

void install(Registry& registry) {
    install_overview_routes(registry);
    install_player_routes(registry);
    install_server_routes(registry);
}

}  // namespace sebaris::server::moderation
