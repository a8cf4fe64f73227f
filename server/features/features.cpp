#include "sebaris/features.hpp"

#include "sebaris/accounts/install.hpp"
#include "sebaris/clubs/install.hpp"
#include "sebaris/core/upkeep.hpp"
#include "sebaris/explorer/install.hpp"
#include "sebaris/games/install.hpp"
#include "sebaris/lobby/install.hpp"
#include "sebaris/moderation/install.hpp"
#include "sebaris/points/install.hpp"
#include "sebaris/progress/install.hpp"
#include "sebaris/reports/install.hpp"
#include "sebaris/status/install.hpp"
#include "sebaris/studies/install.hpp"
#include "sebaris/tournaments/install.hpp"

namespace sebaris::server {

/// Each comes after those that it builds on, and so do its hooks and listeners.
void install_features(Registry& registry) {
    install_upkeep(registry);
    accounts::install(registry);
    games::install(registry);
    points::install(registry);
    lobby::install(registry);
    progress::install(registry);
    moderation::install(registry);
    reports::install(registry);
    clubs::install(registry);
    tournaments::install(registry);
    studies::install(registry);
    explorer::install(registry);
    status::install(registry);
}

const Registry& all_features() {
    static const Registry all = [] {
        Registry registry;
        install_features(registry);
        return registry;
    }();
    return all;
}

}  // namespace sebaris::server
