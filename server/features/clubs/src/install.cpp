#include "sebaris/clubs/install.hpp"

#include "sebaris/accounts/events.hpp"

#include "api/routes.hpp"
#include "pools.hpp"
#include "sql/hooks.hpp"

namespace sebaris::server::clubs {
namespace {

Task<> export_clubs(Context& context, accounts::Exporting& page) {
    page.data.clubs = co_await context.database.read(sql::memberships_of, page.account.id);
    page.data.real_names = co_await context.database.read(sql::real_names_of, page.account.id);
}

}  // namespace

void install(Registry& registry) {
    install_club_routes(registry);
    install_pupil_routes(registry);
    install_roster_routes(registry);
    install_progress_routes(registry);

    sql::add_hooks(registry.hooks);
    registry.listeners.add(export_clubs);
    registry.pools.push_back(enrollers);
}

}  // namespace sebaris::server::clubs
