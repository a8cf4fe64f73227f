#include "sebaris/accounts/install.hpp"

#include "sebaris/accounts/hello.hpp"
#include "sebaris/accounts/logins.hpp"
#include "sebaris/accounts/sql/presence.hpp"

#include "api/routes.hpp"
#include "sql/pruning.hpp"

namespace sebaris::server::accounts {

void install(Registry& registry) {
    registry.authenticate = authenticate;
    install_routes(registry);
    registry.command(Access::open, hello);

    registry.hooks.add(sql::mark_players_away);
    registry.hooks.add(sql::prune);
}

}  // namespace sebaris::server::accounts
