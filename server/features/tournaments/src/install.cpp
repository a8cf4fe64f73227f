#include "sebaris/tournaments/install.hpp"

#include "sebaris/accounts/events.hpp"

#include "api/routes.hpp"
#include "director.hpp"
#include "pools.hpp"
#include "sql/hooks.hpp"
#include "sql/lists.hpp"
#include "sql/pruning.hpp"
#include "watching.hpp"

namespace sebaris::server::tournaments {
namespace {

Task<> direct(Context& context) {
    return context.service<Director>().look_round();
}

Task<> forget_snapshots(Context& context) {
    context.service<Snapshots>().forget_all();
    co_return;
}

Task<> export_tournaments(Context& context, accounts::Exporting& page) {
    page.data.tournaments.emplace();
    if (!page.from.empty()) co_return;
    page.data.tournaments = co_await context.database.read(sql::participations, page.account.id);
}

}  // namespace

void install(Registry& registry) {
    using namespace std::chrono_literals;

    install_reading_routes(registry);
    install_running_routes(registry);
    install_export_route(registry);
    install_watching(registry);

    registry.job(1s, direct);
    registry.job(1min, forget_snapshots);

    sql::add_hooks(registry.hooks);
    registry.hooks.add(sql::prune);
    registry.listeners.add(export_tournaments);
    registry.pools.push_back(pairers);
    registry.pools.push_back(exporters);
}

}  // namespace sebaris::server::tournaments
