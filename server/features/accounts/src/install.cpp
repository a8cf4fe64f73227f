#include "sebaris/accounts/install.hpp"

#include "sebaris/accounts/hello.hpp"
#include "sebaris/accounts/logins.hpp"
#include "sebaris/accounts/pools.hpp"
#include "sebaris/accounts/sql/circles.hpp"
#include "sebaris/accounts/sql/presence.hpp"
#include "sebaris/accounts/strangers.hpp"

#include "api/routes.hpp"
#include "sql/pruning.hpp"

namespace sebaris::server::accounts {

void install(Registry& registry) {
    registry.authenticate = authenticate;
    install_routes(registry);
    install_recovery(registry);
    install_notices(registry);
    install_strangers(registry);
    registry.command(Access::entrance, hello);

    registry.hooks.add(sql::mark_players_away);
    registry.hooks.add(sql::prune);
    sql::add_circle_hooks(registry.hooks);
    registry.pools.push_back(hashers);
}

}  // namespace sebaris::server::accounts
