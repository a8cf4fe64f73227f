#include "sebaris/accounts/install.hpp"

#include "sebaris/accounts/hello.hpp"
#include "sebaris/accounts/logins.hpp"
#include "sebaris/accounts/sql/circles.hpp"
#include "sebaris/accounts/sql/presence.hpp"
#include "sebaris/accounts/strangers.hpp"

#include "api/routes.hpp"
#include "pools.hpp"
#include "sql/pruning.hpp"

namespace sebaris::server::accounts {
namespace {

Task<> measure(Context& context, const Measuring& measuring) {
    measuring.page.gauge("sebaris_queued_hashes", "Passwords that are being hashed, or wait to be.",
                         static_cast<std::int64_t>(context.workers(hashers).unfinished()));
    co_return;
}

}  // namespace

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
    registry.listeners.add(measure);
    registry.pools.push_back(hashers);
}

}  // namespace sebaris::server::accounts
