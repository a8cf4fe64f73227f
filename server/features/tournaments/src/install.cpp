#include "sebaris/tournaments/install.hpp"

#include "sebaris/accounts/events.hpp"
#include "sebaris/core/upkeep.hpp"
#include "sebaris/games/events.hpp"

#include "api/routes.hpp"
#include "director.hpp"
#include "sql/hooks.hpp"
#include "sql/lists.hpp"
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

/// A server that was lost may have stored a round and told nobody, who would then all forfeit.
Task<> call_players_again(Context& context, const TimeResumed& /*resumed*/) {
    if (!context.database.is_shared()) co_return;

    const auto calls = co_await context.database.read(sql::unbegun_seats);
    for (const auto& [player, game] : calls) {
        const std::string details = notice::GameStarted{game, 1}.details();
        context.bus.deliver(player, {notice::GameStarted::kind, details});
    }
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
    registry.listeners.add(call_players_again);
    registry.listeners.add(export_tournaments);
}

}  // namespace sebaris::server::tournaments
